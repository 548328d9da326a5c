import { and, eq } from 'drizzle-orm'
import { localPath } from '@/lib/accounts/local-path'
import { routes } from '@/lib/routes/routes'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { keyedBy } from '@/server/platform/stripe-client'
import { getMember, type Member } from '../member'
import { identityChecks as checks, members } from '../tables'
import { ATTEMPT_LIMIT, hasAttemptLeft } from './attempts'
import { endCheck, hasSameCheck, readLatestCheck } from './latest-check'

const NO_ATTEMPT_LEFT = `You can try ${ATTEMPT_LIMIT.tries} identity checks in ${ATTEMPT_LIMIT.days} days. Contact us, and our team will verify you another way`

/** Until a session has followed the member's last one, asking again is the same request under the same key. */
async function openSession({ db, stripe }: Runtime, member: Member, returnUrl: string) {
  const earlier = await db.$count(checks, eq(checks.memberId, member.id))
  const { id, url } = await stripe.identity.verificationSessions.create(
    {
      type: 'document',
      options: { document: { require_matching_selfie: true } },
      return_url: returnUrl,
      metadata: { member_id: String(member.id) },
    },
    keyedBy('identity check', member.id, member.createdAt, earlier, returnUrl),
  )
  if (!url) throw new Error('The provider gave an identity check without an address.')

  await db.insert(checks).values({ id, memberId: member.id, returnUrl }).onConflictDoNothing()
  const taken = await db
    .update(members)
    .set({ identityCheckId: id })
    .where(hasSameCheck(member))
    .returning({ id: members.id })
  return taken.length > 0 ? url : undefined
}

/** Carries on with the member's session. One that leads back to another page cannot be changed, and is replaced. */
export async function startIdentityCheck(
  runtime: Runtime,
  member: Member,
  returnPath?: string,
): Promise<{ url: string }> {
  const { db, config } = runtime
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before verifying your identity')
  const latest = await readLatestCheck(runtime, member)
  const { outcome, session, isRefusedByOperator } = latest
  if (outcome === 'verified') throw conflict('Your identity is already verified')
  if (outcome === 'in_review') throw conflict('Our team is looking at your identity check')
  if (outcome !== 'processing' && !(await hasAttemptLeft(runtime, member.id))) throw conflict(NO_ATTEMPT_LEFT)

  const returnUrl = config.siteUrl + localPath(returnPath, routes.account)
  if (session?.url && !isRefusedByOperator) {
    const leadsBack = and(eq(checks.id, session.id), eq(checks.returnUrl, returnUrl))
    if ((await db.$count(checks, leadsBack)) > 0) return { url: session.url }
  }

  if (!(await endCheck(runtime, latest))) throw conflict('Your identity is being checked')
  const url = await openSession(runtime, member, returnUrl)
  // Of two sessions opened at once the first is kept, and the second request joins it.
  return url ? { url } : startIdentityCheck(runtime, await getMember(db, member.id), returnPath)
}
