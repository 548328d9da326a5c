import type { CancellationTier } from '@/lib/orders/cancellation-terms'
import { cancellationRefund } from '@/lib/orders/settlement'
import { centsOf, type Price } from '@/lib/pricing/price'

interface Account {
  price: Price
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
    rent: centsOf(price).rent - Math.max(back.rent, renterAwardCents),
    fee: centsOf(price).fee - back.fee,
    awardedToRenter: renterAwardCents,
    awardedToOwner: ownerAwardCents,
    depositHeld,
  }
}

export type Outcome = ReturnType<typeof outcomeOf>
