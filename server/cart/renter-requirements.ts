import type { CartGroup } from '@/lib/api/contracts/cart'
import type { Group } from './group'

type Requirement = NonNullable<CartGroup['unmet_requirement']>

export const REQUIREMENT_PROBLEMS: Record<Requirement, string> = {
  verified: 'This owner lends only to members whose identity is verified',
  insured: 'This owner lends only to members whose own insurance lasts until the return day',
}

/** The first thing that the owner asks of renters and this one lacks. */
export function unmetRequirement({ owner, renter, range }: Group): Requirement | null {
  if (owner.requiresVerifiedRenters && !renter.identityVerifiedAt) return 'verified'
  const isCovered = renter.insuredUntil !== null && renter.insuredUntil >= range.end
  return owner.requiresInsuredRenters && !isCovered ? 'insured' : null
}
