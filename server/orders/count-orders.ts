import { and, eq, inArray } from 'drizzle-orm'
import type { OrderStatus, Party } from '@/lib/orders/lifecycle'
import { OWNER_TABS, RENTER_TABS } from '@/lib/orders/tabs'
import type { Database } from '@/server/platform/database/database'
import { PARTY_COLUMNS } from './order'
import { orders } from './tables'

export const isOrderOf = (memberId: number, role: Party, statuses: readonly OrderStatus[]) =>
  and(eq(PARTY_COLUMNS[role], memberId), inArray(orders.status, statuses))

export const countOrders = async (
  db: Database,
  memberId: number,
  role: Party,
  statuses: readonly OrderStatus[],
) => db.$count(orders, isOrderOf(memberId, role, statuses))

/** Each order badge counts the tab that it leads to. */
export const countOrderBadges = async (db: Database, memberId: number) => ({
  active: await countOrders(db, memberId, 'renter', RENTER_TABS.active.statuses),
  pending: await countOrders(db, memberId, 'owner', OWNER_TABS.new.statuses),
})
