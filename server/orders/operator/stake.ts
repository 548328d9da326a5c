import { toCents } from '@/lib/pricing/money'
import type { StoredOrder } from '../order'

/** What has been neither refunded nor paid out, in cents. */
export const stakeOf = (order: StoredOrder) =>
  toCents(order.price.payable) - order.sentToRenterCents - order.sentToOwnerCents
