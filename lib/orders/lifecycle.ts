import type { Day } from '@/lib/calendar/day'
import { HOUR_MS, MINUTE_MS } from '@/lib/calendar/durations'

/** How long an owner has to answer, unless the pickup day ends sooner. */
export const REQUEST_LIFETIME_MS = 48 * HOUR_MS

/** How long a checkout holds its units, counted from its first payment intent. */
export const CHECKOUT_HOLD_MS = 15 * MINUTE_MS

/** How long after a return either party may still make a claim. */
export const CLAIM_WINDOW_MS = 48 * HOUR_MS

export const ORDER_STATUSES = [
  'Pending',
  'Accepted',
  'Declined',
  'Canceled',
  'Expired',
  'PickedUp',
  'Returned',
  'Disputed',
  'Completed',
] as const

export type OrderStatus = (typeof ORDER_STATUSES)[number]

export type Party = 'renter' | 'owner'

export type Actor = Party | 'operator' | 'system'

type Timing = 'any-time' | 'before-pickup-day' | 'from-pickup-day'

type MoneyEffect =
  | 'none'
  | 'hold'
  | 'capture'
  | 'release'
  | 'refund-by-terms'
  | 'refund-all'
  | 'freeze'
  | 'pay-out'
  | 'as-settled'

export type Transition = {
  from: OrderStatus | 'cart'
  to: OrderStatus
  by: readonly Actor[]
  timing: Timing
  money: MoneyEffect
  /** The button's text; null where no person makes the move. */
  label: string | null
  /** What else must be so, which the operation that makes the move checks. */
  when?: string
}

type Today = { today: Day; pickupDay: Day }

const PARTIES = ['renter', 'owner'] as const

const automatic = { by: ['system'], timing: 'any-time', label: null } as const
const dispute = {
  to: 'Disputed',
  by: [...PARTIES, 'operator'],
  money: 'freeze',
  label: 'Report a problem',
  when: 'A party makes a claim, or the operator steps in',
} as const
const resume = {
  from: 'Disputed',
  ...automatic,
  money: 'as-settled',
  when: 'It was the status before, and every claim is settled or withdrawn',
} as const
const settle = { from: 'Disputed', ...automatic, money: 'as-settled' } as const
const decide = { from: 'Disputed', by: ['operator'], timing: 'any-time', money: 'as-settled' } as const

/** Every move an order can make. The server refuses any other, and the buttons offer no other. */
export const TRANSITIONS: readonly Transition[] = [
  { from: 'cart', to: 'Pending', ...automatic, money: 'hold', when: 'The card is authorised' },

  {
    from: 'Pending',
    to: 'Accepted',
    by: ['owner'],
    timing: 'any-time',
    money: 'capture',
    label: 'Accept',
    when: 'The capture succeeds',
  },
  { from: 'Pending', to: 'Declined', by: ['owner'], timing: 'any-time', money: 'release', label: 'Decline' },
  {
    from: 'Pending',
    to: 'Canceled',
    by: ['renter'],
    timing: 'any-time',
    money: 'release',
    label: 'Cancel request',
  },
  {
    from: 'Pending',
    to: 'Canceled',
    ...automatic,
    money: 'release',
    when: 'The capture is refused or the hold is gone',
  },
  {
    from: 'Pending',
    to: 'Canceled',
    by: ['operator'],
    timing: 'any-time',
    money: 'release',
    label: 'Suspend',
    when: 'Its renter or owner is suspended',
  },
  {
    from: 'Pending',
    to: 'Expired',
    ...automatic,
    money: 'release',
    when: 'The time to answer or the pickup day ends',
  },

  {
    from: 'Accepted',
    to: 'PickedUp',
    by: PARTIES,
    timing: 'from-pickup-day',
    money: 'none',
    label: 'Confirm pickup',
  },
  {
    from: 'Accepted',
    to: 'Canceled',
    by: ['renter'],
    timing: 'before-pickup-day',
    money: 'refund-by-terms',
    label: 'Cancel rental',
  },
  {
    from: 'Accepted',
    to: 'Canceled',
    by: ['owner', 'operator'],
    timing: 'any-time',
    money: 'refund-all',
    label: 'Cancel rental',
  },
  {
    from: 'Accepted',
    to: 'Returned',
    ...automatic,
    timing: 'from-pickup-day',
    money: 'none',
    when: 'The return day ends and nobody recorded a handover',
  },
  { from: 'Accepted', ...dispute, timing: 'from-pickup-day' },

  {
    from: 'PickedUp',
    to: 'Returned',
    by: PARTIES,
    timing: 'any-time',
    money: 'none',
    label: 'Confirm return',
  },
  { from: 'PickedUp', ...dispute, timing: 'any-time' },

  {
    from: 'Returned',
    to: 'Completed',
    by: PARTIES,
    timing: 'any-time',
    money: 'pay-out',
    label: 'All is well',
    when: 'Both parties confirm',
  },
  { from: 'Returned', to: 'Completed', ...automatic, money: 'pay-out', when: 'The claim window closes' },
  { from: 'Returned', ...dispute, timing: 'any-time' },

  { ...resume, to: 'Accepted' },
  { ...resume, to: 'PickedUp' },
  { ...resume, to: 'Returned' },
  { ...settle, to: 'Completed', when: 'A no-return is agreed' },
  { ...settle, to: 'Canceled', when: 'A no-show is agreed' },
  { ...decide, to: 'Completed', label: 'Decide and complete' },
  { ...decide, to: 'Canceled', label: 'Decide and cancel', when: 'The rental never took place' },
]

function isTimeFor(timing: Timing, { today, pickupDay }: Today) {
  if (timing === 'before-pickup-day') return today < pickupDay
  if (timing === 'from-pickup-day') return today >= pickupDay
  return true
}

/** In the order their buttons are shown. `today` is the day in the listing's time zone. */
export const movesOpenTo = (actor: Actor, status: Transition['from'], days: Today): Transition[] =>
  TRANSITIONS.filter(
    ({ from, by, timing }) => from === status && by.includes(actor) && isTimeFor(timing, days),
  )

export const findTransition = (
  from: Transition['from'],
  to: OrderStatus,
  actor: Actor,
  days: Today,
): Transition | undefined => movesOpenTo(actor, from, days).find((move) => move.to === to)
