import { lacksEmail } from '@/lib/accounts/social-login'
import type { BodyOf } from '@/lib/api/contracts'
import { requireSuburb } from '@/server/places'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from './member'
import { memberSlug } from './member-slug'
import { presentProfile } from './present-member'
import { offerWayIn } from './send-way-in'

type Details = BodyOf<'POST /api/register/completion'>

/** Only a member whose provider gave no address is asked for one. */
function givenAddress(member: Member, given?: string) {
  if (!lacksEmail(member)) return undefined
  if (!given || lacksEmail({ email: given })) throw invalid('email', 'Email is not valid')
  return { email: given, emailVerifiedAt: null }
}

export async function completeSignUp(runtime: Runtime, member: Member, details: Details) {
  const { db, clock } = runtime
  // Otherwise this call would let a member change the name that their identity check vouched for.
  if (member.signUpCompletedAt) throw conflict('Your sign-up is already complete')
  const suburb = await requireSuburb(db, details.location)
  const address = givenAddress(member, details.email)

  const completed = await updateMember(db, member.id, {
    ...address,
    slug: memberSlug(details.first_name),
    firstName: details.first_name,
    lastName: details.last_name,
    phone: details.phone,
    suburb: suburb.name,
    postCode: suburb.postCode,
    lat: suburb.lat,
    long: suburb.long,
    signUpCompletedAt: clock.now(),
  })
  if (address) await offerWayIn(runtime, db, address.email, member.id)
  return { profile: presentProfile(completed, clock.now()) }
}
