import { ORDER_STATUSES, type OrderStatus } from './lifecycle'
import { FELL_THROUGH, STILL_OPEN, UNDER_WAY } from './statuses'

export type OrderTab = { label: string; statuses: readonly OrderStatus[] }

const SHARED_TABS: Record<'completed' | 'canceled' | 'all', OrderTab> = {
  completed: { label: 'Completed', statuses: ['Completed'] },
  canceled: { label: 'Canceled', statuses: FELL_THROUGH },
  all: { label: 'All', statuses: ORDER_STATUSES },
}

export type RenterTab = 'active' | keyof typeof SHARED_TABS

export type OwnerTab = 'new' | RenterTab

/** In display order, keyed by the name used in routes and on the wire. */
export const RENTER_TABS: Record<RenterTab, OrderTab> = {
  active: { label: 'Active', statuses: STILL_OPEN },
  ...SHARED_TABS,
}

export const OWNER_TABS: Record<OwnerTab, OrderTab> = {
  new: { label: 'New', statuses: ['Pending'] },
  active: { label: 'Active', statuses: UNDER_WAY },
  ...SHARED_TABS,
}
