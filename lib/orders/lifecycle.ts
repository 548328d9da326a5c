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

/** What is done to an order. A status does not say: a request is Canceled whether it is withdrawn or dropped. */
export type OrderAction =
  | 'place'
  | 'accept'
  | 'decline'
  | 'withdraw'
  | 'drop'
  | 'expire'
  | 'pick-up'
  | 'cancel'
  | 'return'
  | 'dispute'
  | 'resume'
  | 'complete'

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
  action: OrderAction
  from: OrderStatus | 'cart'
  to: OrderStatus
  by: readonly Actor[]
  money: MoneyEffect
  /** Left out where any day will do. */
  timing?: 'before-pickup-day' | 'from-pickup-day'
  /** The button's text, where a person takes the action. */
  label?: string
  /** What else must be so, which the action's operation checks. */
  when?: string
}

type Today = { today: Day; pickupDay: Day }

const PARTIES = ['renter', 'owner'] as const

const unanswered = { from: 'Pending', money: 'release' } as const
const drop = { ...unanswered, action: 'drop', to: 'Canceled' } as const
const cancel = { action: 'cancel', from: 'Accepted', to: 'Canceled', label: 'Cancel rental' } as const
const handBack = { action: 'return', to: 'Returned', money: 'none' } as const
const complete = { action: 'complete', from: 'Returned', to: 'Completed', money: 'pay-out' } as const
const dispute = {
  action: 'dispute',
  to: 'Disputed',
  by: [...PARTIES, 'operator'],
  money: 'freeze',
  label: 'Report a problem',
  when: 'A party makes a claim, or the operator steps in',
} as const
const settled = { from: 'Disputed', by: ['system'], money: 'as-settled' } as const
const decided = { ...settled, by: ['operator'] } as const
const resume = {
  ...settled,
  action: 'resume',
  when: 'It was the status before, and every claim is settled or withdrawn',
} as const

/** Every change of status. The server refuses any other, and the buttons offer no other. */
export const TRANSITIONS: readonly Transition[] = [
  {
    action: 'place',
    from: 'cart',
    to: 'Pending',
    by: ['system'],
    money: 'hold',
    when: 'The card is authorised',
  },

  {
    action: 'accept',
    from: 'Pending',
    to: 'Accepted',
    by: ['owner'],
    money: 'capture',
    label: 'Accept',
    when: 'The capture succeeds',
  },
  { ...unanswered, action: 'decline', to: 'Declined', by: ['owner'], label: 'Decline' },
  { ...unanswered, action: 'withdraw', to: 'Canceled', by: ['renter'], label: 'Cancel request' },
  { ...drop, by: ['system'], when: 'The capture is refused or the hold is gone' },
  { ...drop, by: ['operator'], label: 'Suspend', when: 'Its renter or owner is suspended' },
  {
    ...unanswered,
    action: 'expire',
    to: 'Expired',
    by: ['system'],
    when: 'The time to answer or the pickup day ends',
  },

  {
    action: 'pick-up',
    from: 'Accepted',
    to: 'PickedUp',
    by: PARTIES,
    money: 'none',
    timing: 'from-pickup-day',
    label: 'Confirm pickup',
  },
  { ...cancel, by: ['renter'], money: 'refund-by-terms', timing: 'before-pickup-day' },
  { ...cancel, by: ['owner', 'operator'], money: 'refund-all' },
  {
    ...handBack,
    from: 'Accepted',
    by: ['system'],
    timing: 'from-pickup-day',
    when: 'The return day ends and nobody recorded a handover',
  },
  { ...dispute, from: 'Accepted', timing: 'from-pickup-day' },

  { ...handBack, from: 'PickedUp', by: PARTIES, label: 'Confirm return' },
  { ...dispute, from: 'PickedUp' },

  { ...complete, by: PARTIES, label: 'All is well', when: 'Both parties confirm' },
  { ...complete, by: ['system'], when: 'The claim window closes' },
  { ...dispute, from: 'Returned' },

  { ...resume, to: 'Accepted' },
  { ...resume, to: 'PickedUp' },
  { ...resume, to: 'Returned' },
  { ...settled, action: 'complete', to: 'Completed', when: 'A no-return is agreed' },
  { ...settled, action: 'cancel', to: 'Canceled', when: 'A no-show is agreed' },
  { ...decided, action: 'complete', to: 'Completed', label: 'Decide and complete' },
  {
    ...decided,
    action: 'cancel',
    to: 'Canceled',
    label: 'Decide and cancel',
    when: 'The rental never took place',
  },
]

function isTimeFor({ timing }: Transition, { today, pickupDay }: Today) {
  if (timing === 'before-pickup-day') return today < pickupDay
  if (timing === 'from-pickup-day') return today >= pickupDay
  return true
}

/** In the order their buttons are shown. `today` is the day in the listing's time zone. */
export const transitionsOpenTo = (actor: Actor, status: Transition['from'], days: Today) =>
  TRANSITIONS.filter((row) => row.from === status && row.by.includes(actor) && isTimeFor(row, days))

export const canTake = (actor: Actor, action: OrderAction, status: OrderStatus, days: Today) =>
  transitionsOpenTo(actor, status, days).some((row) => row.action === action)
