import { desc } from 'drizzle-orm'
import type { Order } from '@/lib/api/contracts/orders'
import type { Page } from '@/lib/api/envelope'
import type { Party } from '@/lib/orders/lifecycle'
import { OWNER_TABS, RENTER_TABS, type OwnerTab } from '@/lib/orders/tabs'
import type { Member } from '@/server/accounts'
import { onlyRow } from '@/server/platform/database/rows'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { countOrders, isOrderOf } from './count-orders'
import { requireOwnOrder } from './order'
import { presentOrders } from './present-orders'
import { orders } from './tables'

const ORDERS_PER_PAGE = 20

export async function getOrder(runtime: Runtime, member: Member, id: string): Promise<Order> {
  return onlyRow(await presentOrders(runtime, member, [await requireOwnOrder(runtime.db, member, id)]))
}

export const claimOf = ({ claims }: Order, claimId: number) =>
  onlyRow(claims.filter(({ id }) => id === claimId))

/** Newest first. */
export async function listOrders(
  runtime: Runtime,
  member: Member,
  role: Party,
  tab: OwnerTab,
  page: number,
): Promise<Page<Order>> {
  const { statuses } = role === 'renter' && tab !== 'new' ? RENTER_TABS[tab] : OWNER_TABS[tab]
  const stored = await runtime.db
    .select()
    .from(orders)
    .where(isOrderOf(member.id, role, statuses))
    .orderBy(desc(orders.number))
    .limit(ORDERS_PER_PAGE)
    .offset(offsetOf(page, ORDERS_PER_PAGE))
  const total = await countOrders(runtime.db, member.id, role, statuses)
  return pageOf(await presentOrders(runtime, member, stored), total, page, ORDERS_PER_PAGE)
}
