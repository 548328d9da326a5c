import type { CancellationTier } from '@/lib/orders/cancellation-terms'
import { cancellationRefund } from '@/lib/orders/settlement'
import { toCents } from '@/lib/pricing/money'
import { rentOf, type PriceInfo } from '@/lib/pricing/pricing'

interface Account {
  price: PriceInfo
  cancellationTier: CancellationTier | null
  renterAwardCents: number
  ownerAwardCents: number
}

/** What has become of an order's price, in cents. `rent` and `fee` are what the renter does not get back. */
export function outcomeOf(
  { price, cancellationTier, renterAwardCents, ownerAwardCents }: Account,
  depositHeld: number,
) {
  const back = cancellationTier ? cancellationRefund(price, cancellationTier) : { rent: 0, fee: 0 }
  return {
    rent: toCents(rentOf(price)) - Math.max(back.rent, renterAwardCents),
    fee: toCents(price.communityFee) - back.fee,
    awardedToRenter: renterAwardCents,
    awardedToOwner: ownerAwardCents,
    depositHeld,
  }
}

export type Outcome = ReturnType<typeof outcomeOf>
