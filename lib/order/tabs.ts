import { ORDER_STATUSES, type OrderStatus } from './lifecycle'

export type OrderTab = { label: string; statuses: readonly OrderStatus[] }

export const UNDER_WAY: readonly OrderStatus[] = ['Accepted', 'PickedUp', 'Returned', 'Disputed']

const SHARED_TABS: Record<'completed' | 'canceled' | 'all', OrderTab> = {
  completed: { label: 'Completed', statuses: ['Completed'] },
  canceled: { label: 'Canceled', statuses: ['Declined', 'Expired', 'Canceled'] },
  all: { label: 'All', statuses: ORDER_STATUSES },
}

export const hasFallenThrough = ({ status }: { status: OrderStatus }) =>
  SHARED_TABS.canceled.statuses.includes(status)

export type RenterTab = 'active' | keyof typeof SHARED_TABS

export type OwnerTab = 'new' | RenterTab

/** In display order, keyed by the name used in routes and on the wire. */
export const RENTER_TABS: Record<RenterTab, OrderTab> = {
  active: { label: 'Active', statuses: ['Pending', ...UNDER_WAY] },
  ...SHARED_TABS,
}

export const OWNER_TABS: Record<OwnerTab, OrderTab> = {
  new: { label: 'New', statuses: ['Pending'] },
  active: { label: 'Active', statuses: UNDER_WAY },
  ...SHARED_TABS,
}
