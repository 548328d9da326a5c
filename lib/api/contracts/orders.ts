import { z } from 'zod'
import { POLICY_SHARED_UNTIL } from '@/lib/accounts/trust'
import { CANCELLATION_TIERS } from '@/lib/orders/cancellation-terms'
import { ORDER_EVENTS } from '@/lib/orders/events'
import { HANDOVER_KINDS } from '@/lib/orders/handovers'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import { CURRENCIES } from '@/lib/pricing/money'
import type { ContractTable } from '../contract'
import { countInQuery, id, instant, wireDay } from '../fields'
import { publicMember } from './accounts'
import { priceInfo, rentalLine } from './cart'
import { orderInsurance } from './orders-insurance'
import {
  cents,
  claim,
  claimOptions,
  dateChange,
  handover,
  orderParams,
  party,
  sums,
  words,
} from './orders-parts'

const status = z.enum(ORDER_STATUSES)

const orderLine = rentalLine.extend({
  kit: z.array(z.object({ name: z.string(), quantity: z.int() })).describe('What comes with one unit'),
  replacement_value: z.int().describe('Of one unit, in whole dollars'),
  house_rules: z.string(),
})

const deadlines = z
  .object({
    full_refund_until: instant
      .nullable()
      .describe('Accepted: a renter who cancels by then gets everything back'),
    half_refund_until: instant.nullable().describe('Accepted: and by then, half the rent'),
    pickup_opens_at: instant
      .nullable()
      .describe('Accepted: the pickup day starts, and the renter can no longer cancel'),
    return_due_at: instant
      .nullable()
      .describe('The return day ends: an Accepted order becomes Returned, and gear that is out is overdue'),
    claim_window_closes_at: instant.nullable().describe('Returned: the order completes'),
    operator_at: instant.nullable().describe('A dispute or overdue gear goes to the operator'),
  })
  .describe('Null where one does not apply now')

const money = z
  .object({
    charged: cents,
    refunded: cents,
    refund_owed: cents.describe('Due to the renter and not yet sent'),
    paid_out: cents.nullable().describe('For the owner only'),
    payout_owed: cents.nullable().describe('Due to the owner and not yet sent; for the owner only'),
    deposit_held: cents.describe('What is left of the deposit, neither freed nor awarded'),
    awarded_to_owner: cents.describe('By claims, from the deposit'),
    awarded_to_renter: cents.describe('By claims, from the rent'),
    given_back: cents.describe("Of the owner's payouts, what the operator refunded to the renter instead"),
    is_paused: z.boolean().describe('A card dispute has stopped all refunds and payouts'),
  })
  .describe('So far, in cents')

export const order = z.object({
  order_id: z.uuid(),
  number: z.int().describe('A short reference for people'),
  status,
  role: party.describe("The caller's side"),
  start_date: wireDay,
  end_date: wireDay.describe('The day it is due back'),
  returned_date: wireDay.nullable().describe('The day it came back'),
  today: wireDay.describe("In the order's time zone"),
  time_zone: z.string(),
  currency: z.enum(CURRENCIES),
  price_info: priceInfo,
  owner_earnings: z
    .int()
    .nullable()
    .describe('In cents, after any cancellation or claims; for the owner only'),
  deposit_cost: z
    .int()
    .nullable()
    .describe('In cents, already taken from `owner_earnings`; for the owner only'),
  listings: z.array(orderLine),
  tenant: publicMember,
  lessor: publicMember,
  chat_id: id,
  contact: z
    .object({
      full_name: z.string(),
      phone: z.string().nullable(),
      pickup_address: z.string().nullable(),
      pickup_hours: z.string().nullable(),
    })
    .nullable()
    .describe('The other party and the pickup place, from Accepted on'),
  insurance: orderInsurance
    .nullable()
    .describe(`The renter's policy at the request, if the owner required one, ${POLICY_SHARED_UNTIL}`),
  preferences: z
    .object({
      pickup_time: z.string().nullable(),
      return_time: z.string().nullable(),
      note: z.string().nullable(),
    })
    .describe('What the renter asked for at checkout'),
  cancellation_terms: z
    .object({ full_refund_notice: z.int(), half_refund_notice: z.int(), grace: z.int() })
    .describe('In hours, as they were when the order was placed'),
  completed_at: instant.nullable(),
  deadlines,
  money,
  is_overdue: z.boolean().describe('The gear is still out after its return day'),
  late_days: z.int().describe('Up to the day it came back, or to today while it is out'),
  suggested_late_charge: cents.describe(
    'A day’s cost for each late day that no settled claim covers, in cents. A claim cannot exceed the deposit',
  ),
  threatened_rental: z
    .object({ order_id: z.uuid(), start_date: wireDay, listing_name: z.string() })
    .nullable()
    .describe('The next rental of overdue gear; for the owner only'),
  is_return_confirmed: z.boolean().describe('The owner has recorded or confirmed the return'),
  all_is_well: z.object({ renter: z.boolean(), owner: z.boolean() }).describe('Who has said so'),
  completion: sums
    .nullable()
    .describe(
      "Returned: what is still to be sent when it completes. The owner's “all is well” sends the renter's at once",
    ),
  is_other_party_suspended: z.boolean().describe('False once the order has ended'),
  is_with_operator: z.boolean().describe('The operator has been asked to act, or has stepped in'),
  handovers: z.array(handover),
  open_handovers: z.array(z.enum(HANDOVER_KINDS)).describe('Those that the caller may record now'),
  claims: z.array(claim).describe('Oldest first'),
  claim_options: claimOptions
    .nullable()
    .describe('What the caller may claim now, and up to how many cents; null when they may not'),
  date_change: dateChange.nullable().describe('The open proposal'),
  can_change_dates: z.boolean().describe('The caller may propose a new return date now'),
  expires_at: instant.nullable().describe('When a Pending request lapses'),
  is_capturing: z.boolean().describe('The owner has accepted and the card is being charged'),
  actions: z
    .array(status)
    .describe('The statuses that the caller may post now. Disputed is reached by a claim'),
  events: z.array(
    z.object({
      type: z.enum(ORDER_EVENTS),
      at: instant,
      by: z.enum(['renter', 'owner', 'operator', 'system']),
      message: z.string().nullable(),
      end_date: wireDay.optional().describe('The return day that was proposed or applied'),
    }),
  ),
})

export type Order = z.output<typeof order>

const cancellation = z.object({
  refund: cents.describe('In cents. A request has not been charged, so its refund is 0'),
  released: cents.describe("A request's hold on the card"),
  tier: z.enum(CANCELLATION_TIERS),
  rent_refund: cents,
  fee_refund: cents,
  deposit_refund: cents,
  kept: cents.describe('What the renter does not get back'),
  valid_until: instant.nullable().describe('When the terms next change'),
})

export type Cancellation = z.output<typeof cancellation>

const tabQuery = <const Tabs extends readonly ['all', ...string[]]>(tabs: Tabs) =>
  z.object({ status: z.enum(tabs).optional().describe('The tab; all by default'), page: countInQuery })

export const orderContracts = {
  'GET /api/orders/{orderId}': {
    summary: 'An order, for either party',
    access: 'member',
    params: orderParams,
    data: order,
  },
  'POST /api/orders/{orderId}/status': {
    summary: 'Take the action that leads to a status. 409 for one that the lifecycle does not allow',
    access: 'member',
    params: orderParams,
    body: z.object({
      status: status.describe('Completed is a party’s “all is well”'),
      message: words.optional(),
      refund: cents
        .optional()
        .describe('With Canceled: the refund that was shown. 409 if it has since changed'),
    }),
    data: order,
  },
  'GET /api/orders/{orderId}/cancellation': {
    summary: 'What the renter would get back, were the caller to cancel now. 409 when they cannot',
    access: 'member',
    params: orderParams,
    data: cancellation,
  },
  'GET /api/rentals/by-order/{orderId}': {
    summary: 'An order, as a list of one',
    access: 'member',
    params: orderParams,
    data: z.array(order),
  },
  'GET /api/rentals/tenant': {
    summary: "The caller's rentals, newest first",
    access: 'member',
    query: tabQuery(['all', 'active', 'completed', 'canceled']),
    paged: order,
  },
  'GET /api/rentals/lessor': {
    summary: "The caller's lendings, newest first",
    access: 'member',
    query: tabQuery(['all', 'new', 'active', 'completed', 'canceled']),
    paged: order,
  },
} satisfies ContractTable
