import type { ProfileChanges } from '@/lib/api/contracts/profile-settings'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from '../member'
import { members } from '../tables'
import { endCheck, hasSameCheck, readLatestCheck } from './latest-check'

const IS_VERIFIED = 'Your name is fixed now that your identity is verified. Contact us to change it'
const IS_BEING_CHECKED = 'Your name cannot change while your identity is being checked'

/** A check speaks only for the name that it was taken under, so a new name ends it or waits for its result. */
export async function changeName(runtime: Runtime, member: Member, changes: ProfileChanges) {
  const { first_name: firstName = member.firstName, last_name: lastName = member.lastName } = changes
  if (firstName === member.firstName && lastName === member.lastName) return

  const latest = await readLatestCheck(runtime, member)
  if (await endCheck(runtime, latest)) {
    const changed = await runtime.db
      .update(members)
      .set({ firstName, lastName, identityCheckId: null })
      .where(hasSameCheck(member))
      .returning({ id: members.id })
    if (changed.length > 0) return
  }
  throw invalid(
    firstName === member.firstName ? 'last_name' : 'first_name',
    latest.outcome === 'verified' ? IS_VERIFIED : IS_BEING_CHECKED,
  )
}
