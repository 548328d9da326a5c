import type { OrderStatus } from './lifecycle'

/** Paid for, and not over. */
export const UNDER_WAY: readonly OrderStatus[] = ['Accepted', 'PickedUp', 'Returned', 'Disputed']

/** Not over, whether or not the owner has answered. */
export const STILL_OPEN: readonly OrderStatus[] = ['Pending', ...UNDER_WAY]

/** Over without a rental. */
export const FELL_THROUGH: readonly OrderStatus[] = ['Declined', 'Expired', 'Canceled']

export const hasFallenThrough = ({ status }: { status: OrderStatus }) => FELL_THROUGH.includes(status)
