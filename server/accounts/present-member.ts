import { publicName } from '@/lib/accounts/account-rules'
import { accountDayOf } from '@/lib/accounts/trust'
import type { MemberProfile, Profile, PublicMember } from '@/lib/api/contracts/accounts'
import { toWireDay } from '@/lib/calendar/day'
import { presentScore } from '@/lib/reviews/reviews'
import { accountStatus, isStudent, type Member } from './member'

export const presentPublicMember = (member: Member, now: Date): PublicMember => ({
  id: member.id,
  slug: member.slug,
  name: publicName(member.firstName, member.lastName),
  avatar: member.avatarUrl,
  register_year: member.createdAt.getUTCFullYear(),
  is_stripe_verified: member.identityVerifiedAt !== null,
  is_student: isStudent(member, now),
  is_insured: member.insuredUntil !== null && member.insuredUntil >= accountDayOf(now),
  requires_verified_renters: member.requiresVerifiedRenters,
  requires_insured_renters: member.requiresInsuredRenters,
  ...presentScore(member),
  acceptance_rate: member.acceptancePercent,
  cancellations_count: member.cancellationCount,
})

export const presentMemberProfile = (member: Member, now: Date): MemberProfile => ({
  ...presentPublicMember(member, now),
  user_id: member.id,
  first_name: member.firstName,
  status: accountStatus(member),
  reviews: presentScore(member).reviews_count,
  is_email_verified: member.emailVerifiedAt !== null,
  is_phone_verified: member.phoneVerifiedAt !== null,
})

/** For the member's own eyes. */
export function presentProfile(member: Member, now: Date): Profile {
  const { suburb, postCode, lat, long } = member
  return {
    ...presentMemberProfile(member, now),
    email: member.email,
    last_name: member.lastName,
    phone: member.phone,
    is_operator: member.isOperator,
    student_until: member.studentUntil && toWireDay(accountDayOf(member.studentUntil)),
    student_discount: member.studentDiscountPercent,
    suburb,
    post_code: postCode,
    address: suburb && `${suburb} ${postCode}`,
    coords: lat === null || long === null ? null : { lat, long },
  }
}
