import { HOUR_MS } from '@/lib/calendar/durations'

/** How long a proposed return date waits to be agreed and, if it is dearer, paid for. */
export const DATE_CHANGE_LIFETIME_MS = 24 * HOUR_MS

/** An order has at most one change in any of these. Only a dearer one gets past `proposed` and stays open. */
const OPEN_DATE_CHANGE_STATUSES = ['proposed', 'awaiting_payment', 'charging'] as const

export const DATE_CHANGE_STATUSES = [
  ...OPEN_DATE_CHANGE_STATUSES,
  'applied',
  'rejected',
  'withdrawn',
  'lapsed',
] as const
