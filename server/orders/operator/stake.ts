import { centsOf } from '@/lib/pricing/price'
import type { StoredOrder } from '../order'

/** What has been neither refunded nor paid out, in cents. */
export const stakeOf = (order: StoredOrder) =>
  centsOf(order.price).payable - order.sentToRenterCents - order.sentToOwnerCents
