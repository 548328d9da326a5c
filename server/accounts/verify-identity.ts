import { and, eq, isNull } from 'drizzle-orm'
import type Stripe from 'stripe'
import { routes } from '@/lib/routes'
import { localPath } from '@/lib/session/local-path'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { referIdentityCheck } from './identity-referrals'
import { getMember, updateMember, type Member } from './member'
import { presentProfile } from './present-member'
import { members } from './tables'

export async function startIdentityCheck(
  { db, config, stripe }: Runtime,
  member: Member,
  returnPath?: string,
) {
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before verifying your identity')
  if (member.identityVerifiedAt) throw conflict('Your identity is already verified')

  const check = await stripe.identity.verificationSessions.create({
    type: 'document',
    options: { document: { require_matching_selfie: true } },
    return_url: config.siteUrl + localPath(returnPath, routes.account),
    metadata: { member_id: String(member.id) },
  })
  if (!check.url) throw new Error('The provider gave an identity check without an address.')

  await updateMember(db, member.id, { identityCheckId: check.id })
  return { url: check.url }
}

type Outcome = 'unfinished' | 'processing' | 'failed' | 'verified'

function outcomeOf({ status, last_error: lastError }: Stripe.Identity.VerificationSession): Outcome {
  if (status === 'verified') return 'verified'
  if (status === 'processing') return 'processing'
  return lastError ? 'failed' : 'unfinished'
}

/** The webhook and the returning browser both end here, and only the provider's own answer counts. */
export async function recordIdentityCheck({ db, clock, stripe }: Runtime, checkId: string) {
  const check = await stripe.identity.verificationSessions.retrieve(checkId)
  const outcome = outcomeOf(check)
  if (outcome === 'verified') {
    await db
      .update(members)
      .set({ identityVerifiedAt: clock.now() })
      .where(and(eq(members.identityCheckId, check.id), isNull(members.identityVerifiedAt)))
  }
  if (outcome === 'failed') await referIdentityCheck(db, check, clock.now())
  return outcome
}

async function latestOutcome(
  runtime: Runtime,
  { identityVerifiedAt, identityCheckId }: Member,
): Promise<Outcome | 'none'> {
  if (identityVerifiedAt) return 'verified'
  return identityCheckId ? recordIdentityCheck(runtime, identityCheckId) : 'none'
}

export async function refreshIdentityCheck(runtime: Runtime, member: Member) {
  const check = await latestOutcome(runtime, member)
  return { check, profile: presentProfile(await getMember(runtime.db, member.id), runtime.clock.now()) }
}
