import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { Runtime } from '@/server/platform/runtime'
import { fullName, updateMember, type Member } from '../member'
import { members } from '../tables'
import { countAttempt, hasAttemptLeft } from './attempts'
import { isNameOnDocument } from './is-name-on-document'
import { referIdentityCheck } from './referrals'

export type Session = Stripe.Identity.VerificationSession

const wrongState = z.object({ statusCode: z.literal(400) })

function problemWith({ status, last_error: error, verified_outputs: document }: Session, member: Member) {
  if (status === 'requires_input') return error && (error.reason ?? 'The check did not pass.')
  if (status !== 'verified' || (document && isNameOnDocument(member, document))) return null
  const name = `${document?.first_name ?? ''} ${document?.last_name ?? ''}`.trim()
  return `The document passed, but it names ${name ? `“${name}”` : 'nobody'} and the member is “${fullName(member)}”.`
}

/** Gives the member whom the session is for, unless it has been set aside or they are verified already. */
const recordResult = ({ db, clock }: Runtime, session: Session) =>
  db.transaction(async (tx) => {
    // The lock keeps the name still between the comparison and the verdict.
    const [member] = await tx
      .select()
      .from(members)
      .where(eq(members.identityCheckId, session.id))
      .for('no key update')
    if (!member || member.identityVerifiedAt) return undefined

    const now = clock.now()
    await countAttempt(tx, member.id, session, now)
    const problem = problemWith(session, member)
    if (problem) await referIdentityCheck(tx, { checkId: session.id, memberId: member.id, problem }, now)
    else if (session.status === 'verified') await updateMember(tx, member.id, { identityVerifiedAt: now })
    return member
  })

/** Ends a session's links. Gives nothing back when a submission, or another cancellation, got there first. */
export async function cancelSession(runtime: Runtime, id: string) {
  const cancelled = await runtime.stripe.identity.verificationSessions.cancel(id).catch((error: unknown) => {
    if (!wrongState.safeParse(error).success) throw error
  })
  if (!cancelled) return undefined
  await recordResult(runtime, cancelled)
  return cancelled
}

/** The webhook and the returning browser both end here, and only the provider's own answer counts. */
export async function recordIdentityCheck(runtime: Runtime, checkId: string): Promise<Session> {
  const session = await runtime.stripe.identity.verificationSessions.retrieve(checkId, {
    expand: ['verified_outputs'],
  })
  const member = await recordResult(runtime, session)
  if (!member || session.status !== 'requires_input' || (await hasAttemptLeft(runtime, member.id)))
    return session
  // A link that the member kept would otherwise be a way round the limit.
  return (await cancelSession(runtime, checkId)) ?? session
}
