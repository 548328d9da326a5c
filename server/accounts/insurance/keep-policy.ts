import { accountDayOf, policyExpiryProblem } from '@/lib/accounts/trust'
import type { PolicyDetails } from '@/lib/api/contracts/profile-settings'
import { fromWireDay } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from '../member'
import { insurancePolicies } from '../tables'
import {
  copyExpiryToMember,
  discardCertificate,
  findPolicy,
  isPolicyOf,
  lockPolicy,
  presentPolicy,
} from './policy'

export async function showPolicy({ db, clock }: Runtime, member: Member) {
  const policy = await findPolicy(db, member.id)
  return policy ? presentPolicy(policy, clock.now()) : null
}

export async function savePolicy({ db, clock }: Runtime, member: Member, given: PolicyDetails) {
  const expiresOn = fromWireDay(given.expires_on)
  const problem = policyExpiryProblem(expiresOn, accountDayOf(clock.now()))
  if (problem) throw invalid('expires_on', problem)
  const details = { insurer: given.insurer, policyNumber: given.policy_number, expiresOn }

  return db.transaction(async (tx) => {
    await lockPolicy(tx, member.id)
    const policy = onlyRow(
      await tx
        .insert(insurancePolicies)
        .values({ memberId: member.id, ...details })
        .onConflictDoUpdate({ target: insurancePolicies.memberId, set: details })
        .returning(),
    )
    await copyExpiryToMember(tx, policy)
    return presentPolicy(policy, clock.now())
  })
}

export async function erasePolicy(runtime: Runtime, tx: Database, memberId: number) {
  const policy = await lockPolicy(tx, memberId)
  if (!policy) return
  await tx.delete(insurancePolicies).where(isPolicyOf(memberId))
  await updateMember(tx, memberId, { insuredUntil: null })
  await discardCertificate(runtime, tx, policy)
}

export const removePolicy = (runtime: Runtime, member: Member) =>
  runtime.db.transaction((tx) => erasePolicy(runtime, tx, member.id))
