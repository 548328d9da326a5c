import type { Sums } from '@/lib/api/contracts/orders-parts'
import { formatCents } from '@/lib/pricing/money'
import { conflict } from '@/server/platform/http/refusal'
import type { StoredOrder } from '../order'

/** Refuses a confirmation whose screen is out of date. */
export function requireAsShown({ currency }: StoredOrder, sums: Sums, shown: Sums | undefined) {
  if (!shown || (shown.to_renter === sums.to_renter && shown.to_owner === sums.to_owner)) return
  const [toRenter, toOwner] = [sums.to_renter, sums.to_owner].map((cents) => formatCents(cents, currency))
  throw conflict(
    `The order has changed, and this would now send the renter ${toRenter} and the owner ${toOwner}. Check it before you confirm`,
    sums,
  )
}
