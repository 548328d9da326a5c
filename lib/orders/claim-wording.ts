import type { Claim } from '@/lib/api/contracts/orders-parts'
import { formatCents, type Currency } from '@/lib/pricing/money'

/** What the claim's maker did at first, to follow their name. */
export function describeOpening(claim: Claim, currency: Currency) {
  const wasChanged = claim.replies.some(({ by, amount }) => by === claim.by && amount !== null)
  if (claim.kind === 'no_show' && !wasChanged) return 'claimed a full refund'
  return claim.first_amount > 0 ? `claimed ${formatCents(claim.first_amount, currency)}` : 'reported this'
}

/** What the writer of a reply did, to follow their name. */
export function describeReply(
  claim: Claim,
  { by, amount }: Pick<Claim['replies'][number], 'by' | 'amount'>,
  currency: Currency,
) {
  if (amount === null) return 'replied'
  if (by !== claim.by) return amount > 0 ? `offered ${formatCents(amount, currency)}` : 'took back the offer'
  return amount > 0 ? `changed the claim to ${formatCents(amount, currency)}` : 'changed the claim'
}
