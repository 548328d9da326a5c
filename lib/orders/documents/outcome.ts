import type { CancellationTier } from '@/lib/orders/cancellation-terms'
import { cancellationRefund } from '@/lib/orders/settlement'
import { centsOf, type Price } from '@/lib/pricing/price'

interface Account {
  price: Price
  cancellationTier: CancellationTier | null
  renterAwardCents: number
  ownerAwardCents: number
}

interface Payout {
  cents: number
  /** The operator refunded it to the renter instead. */
  isGivenBack: boolean
}

/** An order's claims are never paid after its rent, so they are the first cents of its payouts. */
function splitGivenBack(oldestFirst: Payout[], ownerAwardCents: number) {
  const givenBack = { claims: 0, rent: 0 }
  let claimsLeft = ownerAwardCents
  for (const { cents, isGivenBack } of oldestFirst) {
    const claims = Math.min(cents, claimsLeft)
    claimsLeft -= claims
    if (!isGivenBack) continue
    givenBack.claims += claims
    givenBack.rent += cents - claims
  }
  return givenBack
}

/** What has become of an order's price, in cents. `rent` and `fee` are what the renter does not get back. */
export function outcomeOf(
  { price, cancellationTier, renterAwardCents, ownerAwardCents }: Account,
  depositHeld: number,
  payouts: Payout[],
) {
  const back = cancellationTier ? cancellationRefund(price, cancellationTier) : { rent: 0, fee: 0 }
  const givenBack = splitGivenBack(payouts, ownerAwardCents)
  return {
    rent: centsOf(price).rent - Math.max(back.rent, renterAwardCents) - givenBack.rent,
    fee: centsOf(price).fee - back.fee,
    awardedToRenter: renterAwardCents,
    awardedToOwner: ownerAwardCents - givenBack.claims,
    rentGivenBack: givenBack.rent,
    depositHeld,
  }
}

export type Outcome = ReturnType<typeof outcomeOf>
