import type { Location } from '@/lib/api/fields'
import { lacksEmail } from '@/lib/social-login'
import { requireSuburb } from '@/server/places'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from './member'
import { memberSlug } from './member-slug'
import { presentProfile } from './present-member'
import { refuseTaken } from './refuse-taken'

interface Details {
  first_name: string
  last_name: string
  phone: string
  location: Location
  email?: string
}

const ADDRESS_TAKEN = 'This e-mail address already has an account. Log in to that one, or give another'

function addressFor(member: Member, given?: string) {
  if (!lacksEmail(member)) return member.email
  if (!given || lacksEmail({ email: given })) throw invalid('email', 'Email is not valid')
  return given
}

export async function completeSignUp({ db, clock }: Runtime, member: Member, details: Details) {
  // Otherwise this call would let a member change the name that their identity check vouched for.
  if (member.signUpCompletedAt) throw conflict('Your sign-up is already complete')
  const suburb = await requireSuburb(db, details.location)

  const completed = await updateMember(db, member.id, {
    email: addressFor(member, details.email),
    slug: memberSlug(details.first_name),
    firstName: details.first_name,
    lastName: details.last_name,
    phone: details.phone,
    suburb: suburb.name,
    postCode: suburb.postCode,
    lat: suburb.lat,
    long: suburb.long,
    signUpCompletedAt: clock.now(),
  }).catch(refuseTaken(invalid('email', ADDRESS_TAKEN)))
  return { profile: presentProfile(completed, clock.now()) }
}
