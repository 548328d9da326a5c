import type { ProfileChanges } from '@/lib/api/contracts/profile-settings'
import { requireSuburb } from '@/server/places'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { changeName } from './identity/change-name'
import { getMember, updateMember, type Member } from './member'
import { presentProfile } from './present-member'

/** Writes only the fields given. The slug stays, so links to the member's page keep working. */
export async function updateProfile(runtime: Runtime, member: Member, changes: ProfileChanges) {
  const { db, clock } = runtime
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before changing your profile')
  const suburb = changes.location && (await requireSuburb(db, changes.location))
  await changeName(runtime, member, changes)

  const others = {
    suburb: suburb?.name,
    postCode: suburb?.postCode,
    lat: suburb?.lat,
    long: suburb?.long,
    studentDiscountPercent: changes.student_discount,
    requiresVerifiedRenters: changes.requires_verified_renters,
    requiresInsuredRenters: changes.requires_insured_renters,
  }
  if (Object.values(others).some((value) => value !== undefined)) await updateMember(db, member.id, others)
  return presentProfile(await getMember(db, member.id), clock.now())
}
