import type { ProfileChanges } from '@/lib/api/contracts/profile-settings'
import { requireSuburb } from '@/server/places'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from './member'
import { presentProfile } from './present-member'

const NAME_IS_FIXED = 'Your name is fixed now that your identity is verified. Contact us to change it'

function requireSameName({ firstName, lastName }: Member, changes: ProfileChanges) {
  if ((changes.first_name ?? firstName) !== firstName) throw invalid('first_name', NAME_IS_FIXED)
  if ((changes.last_name ?? lastName) !== lastName) throw invalid('last_name', NAME_IS_FIXED)
}

/** Writes only the fields given. The slug stays, so links to the member's page keep working. */
export async function updateProfile({ db, clock }: Runtime, member: Member, changes: ProfileChanges) {
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before changing your profile')
  if (member.identityVerifiedAt) requireSameName(member, changes)
  if (Object.keys(changes).length === 0) return presentProfile(member, clock.now())
  const suburb = changes.location && (await requireSuburb(db, changes.location))

  const changed = await updateMember(db, member.id, {
    firstName: changes.first_name,
    lastName: changes.last_name,
    suburb: suburb?.name,
    postCode: suburb?.postCode,
    lat: suburb?.lat,
    long: suburb?.long,
    studentDiscountPercent: changes.student_discount,
    requiresVerifiedRenters: changes.requires_verified_renters,
    requiresInsuredRenters: changes.requires_insured_renters,
  })
  return presentProfile(changed, clock.now())
}
