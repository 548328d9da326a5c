import { and, eq, lte } from 'drizzle-orm'
import { z } from 'zod'
import { RESET_LINK_MINUTES } from '@/lib/accounts/lifetimes'
import { lacksEmail } from '@/lib/accounts/social-login'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import { authRoutes } from '@/lib/routes/auth-routes'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { MailContent } from '@/server/platform/mail/mail-content'
import type { Runtime } from '@/server/platform/runtime'
import { accountsAt, mailMember } from './email-addresses'
import type { Member } from './member'
import { digest, newToken } from './secrets'
import { passwordResets } from './tables'

/** Strangers can make accounts and sign-ups without end, and these keep them from filling a mailbox. */
const MOST_ACCOUNTS_OFFERED = 3
const MOST_UNASKED_LINKS = 3

const LINK_TERMS = `The link works once, within ${RESET_LINK_MINUTES} minutes.`

/** `newcomerId` is the account that has just given the address. Without one, somebody asked for a reset link. */
const sendWayIn = defineJob(
  'send-reset-link',
  z.object({ email: z.string(), newcomerId: z.number().optional() }),
)

/** Only the job looks for accounts, so neither an answer nor its timing can tell whether there is one. */
export const offerWayIn = ({ jobs }: Runtime, tx: Database, email: string, newcomerId?: number) =>
  jobs.enqueue(tx, sendWayIn, { email, newcomerId })

/** The first account, and others in use from before the address was proven: its reader may have signed up twice. */
function worthOffering([first, ...others]: Member[]) {
  if (!first) return []
  const provenAt = first.emailVerifiedAt
  const earlier = others.filter(
    (other) => other.signUpCompletedAt && (!provenAt || other.createdAt < provenAt),
  )
  return [first, ...earlier].slice(0, MOST_ACCOUNTS_OFFERED)
}

/** Earlier links stay good, or a stranger could keep cancelling the one that the member is about to open. */
async function issueLink({ clock, config }: Runtime, tx: Database, { id: memberId, email }: Member) {
  const token = newToken()
  const expiresAt = addMs(clock.realNow(), RESET_LINK_MINUTES * MINUTE_MS)
  await tx.insert(passwordResets).values({ tokenHash: digest(token), memberId, email, expiresAt })
  return {
    label: 'Choose a new password',
    url: `${config.siteUrl}${authRoutes.resetPassword}?token=${token}`,
  }
}

async function countLiveLinks({ clock }: Runtime, tx: Database, { id }: Member) {
  const isTheirs = eq(passwordResets.memberId, id)
  await tx.delete(passwordResets).where(and(isTheirs, lte(passwordResets.expiresAt, clock.realNow())))
  return tx.$count(passwordResets, isTheirs)
}

const RESET_MAIL: MailContent = {
  subject: 'Reset your password',
  paragraphs: [
    `Someone asked to reset your ${BRAND_NAME} password. ${LINK_TERMS}`,
    'If that was not you, you can ignore this message. Your password has not changed.',
  ],
}

const TAKEN_MAIL: MailContent = {
  subject: `You already have a ${BRAND_NAME} account`,
  paragraphs: [
    'Someone is signing up with this address, which belongs to your account. No code will come: a second account needs an address of its own.',
    `If it was you, log out and log in as you did before, or choose a new password here. ${LINK_TERMS}`,
    'If it was not you, you can ignore this message. Nothing in your account has changed, and they were not told of it.',
  ],
}

const EARLIER_MAIL: MailContent = {
  subject: `An earlier ${BRAND_NAME} account gives this address`,
  paragraphs: [
    `Someone has just signed up with this address. If that was you and the earlier account is yours too, you can log in to it as you did before, or choose a new password for it here. ${LINK_TERMS}`,
  ],
}

export const resetLinkSending = handleJob(sendWayIn, (runtime, { email, newcomerId }) =>
  runtime.db.transaction(async (tx) => {
    if (lacksEmail({ email })) return
    const wasAskedFor = newcomerId === undefined
    const accounts = await accountsAt(tx, email)

    for (const member of worthOffering(accounts)) {
      if (member.id === newcomerId || member.closedAt || member.suspendedAt) continue
      const liveLinks = await countLiveLinks(runtime, tx, member)
      if (!wasAskedFor && liveLinks >= MOST_UNASKED_LINKS) continue
      const mail = wasAskedFor ? RESET_MAIL : member.emailVerifiedAt ? TAKEN_MAIL : EARLIER_MAIL
      await mailMember(runtime, tx, member, { ...mail, action: await issueLink(runtime, tx, member) })
    }
  }),
)
