import { and, eq, lte } from 'drizzle-orm'
import { z } from 'zod'
import { authRoutes } from '@/lib/auth-routes'
import { BRAND_NAME } from '@/lib/brand'
import { addMs, MINUTE_MS } from '@/lib/durations'
import { RESET_LINK_MINUTES } from '@/lib/session/lifetimes'
import { lacksEmail } from '@/lib/social-login'
import { requireCaptcha } from '@/server/platform/captcha'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { clientAddress, limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { digest, newToken } from './secrets'
import { mayLogIn, members, passwordResets } from './tables'

const sendResetLink = defineJob('send-reset-link', z.object({ email: z.string() }))

/** Only the job looks for the account, so neither this answer nor its timing can tell whether there is one. */
export async function restorePassword(
  runtime: Runtime,
  request: Request,
  { email, captcha_token: captchaToken }: { email: string; captcha_token?: string },
) {
  await limitRate(runtime, 'restoreByAddress', clientAddress(runtime.config, request))
  await requireCaptcha(runtime, 'restore', captchaToken)
  await limitRate(runtime, 'restoreByEmail', email)
  await runtime.jobs.enqueue(runtime.db, sendResetLink, { email })
}

/** Earlier links stay good, or a stranger could keep cancelling the one that the member is about to open. */
export const resetLinkSending = handleJob(sendResetLink, (runtime, { email }) =>
  runtime.db.transaction(async (tx) => {
    const [member] = await tx
      .select()
      .from(members)
      .where(and(eq(members.email, email), mayLogIn))
    if (!member || lacksEmail(member)) return

    const token = newToken()
    const now = runtime.clock.realNow()
    await tx
      .delete(passwordResets)
      .where(and(eq(passwordResets.memberId, member.id), lte(passwordResets.expiresAt, now)))
    await tx.insert(passwordResets).values({
      tokenHash: digest(token),
      memberId: member.id,
      email,
      expiresAt: addMs(now, RESET_LINK_MINUTES * MINUTE_MS),
    })
    await queueMail(runtime, tx, email, {
      subject: 'Reset your password',
      paragraphs: [
        `Someone asked to reset your ${BRAND_NAME} password. The link works once, within ${RESET_LINK_MINUTES} minutes.`,
        'If that was not you, you can ignore this message. Your password has not changed.',
      ],
      action: {
        label: 'Choose a new password',
        url: `${runtime.config.siteUrl}${authRoutes.resetPassword}?token=${token}`,
      },
    })
  }),
)
