import { z } from 'zod'
import { CURRENCIES } from '@/lib/pricing/money'
import type { ContractTable } from '../contract'
import { countInQuery, instant } from '../fields'
import { order } from './orders'
import { cents, orderParams, sumsShown, words } from './orders-parts'

const operatorCase = z.object({
  kind: z.enum(['overdue', 'dispute', 'parked_money', 'card_dispute', 'long_held']),
  order_id: z.uuid(),
  status: order.shape.status.nullable().describe('Null for a payment that never became an order'),
  money_case_id: z.string().nullable().describe('For retrying or closing a case about money'),
  since: instant,
  summary: z.string(),
  amount: cents.describe('At stake, in cents'),
  currency: z.enum(CURRENCIES),
})

export type OperatorCase = z.output<typeof operatorCase>

const identity = z.object({ full_name: z.string(), email: z.string(), phone: z.string().nullable() })

const operatorOrder = order
  .omit({
    role: true,
    contact: true,
    actions: true,
    open_handovers: true,
    claim_options: true,
    completion: true,
    can_change_dates: true,
    is_other_party_suspended: true,
  })
  .extend({
    parties: z.object({ renter: identity, owner: identity }),
    operator_actions: z.array(z.enum(['step-in', 'settle', 'cancel'])),
    is_gear_out: z.boolean().describe('It was picked up and has not come back'),
    max_awards: z
      .object({ owner: cents, renter: cents })
      .describe('What is left of the deposit, and of the rent'),
    already_sent: z.object({ owner: cents, renter: cents }).describe('Asked of the provider so far'),
    commission_percent: z.number(),
    deposit_cost_percent: z.number(),
  })

export type OperatorOrder = z.output<typeof operatorOrder>

const reason = z.object({ message: words.min(1).describe('Both parties are told it') })

const ruling = reason.extend({ shown: sumsShown })

export type Ruling = z.output<typeof ruling>

const decision = ruling.extend({
  outcome: z
    .enum(['Completed', 'Canceled', 'Resumed'])
    .describe('Canceled refunds all but `owner_amount`. Resumed returns the order to its status before'),
  owner_amount: cents.default(0).describe('From the deposit, besides claims already agreed'),
  renter_amount: cents.default(0).describe('From the rent, besides claims already agreed'),
})

export type Decision = z.output<typeof decision>

const onOrder = { access: 'operator', params: orderParams, data: operatorOrder } as const

export const orderOperatorContracts = {
  'GET /api/admin/cases': {
    summary: 'Orders and money that need a person, oldest first',
    access: 'operator',
    query: z.object({ page: countInQuery }),
    paged: operatorCase,
  },
  'GET /api/admin/orders/{orderId}': { summary: "Any order, with both sides' evidence", ...onOrder },
  'POST /api/admin/orders/{orderId}/step-in': {
    summary: 'Freeze an order as Disputed until the operator settles it',
    ...onOrder,
    body: reason,
  },
  'POST /api/admin/orders/{orderId}/settle': {
    summary: 'Decide a Disputed order',
    ...onOrder,
    body: decision,
  },
  'POST /api/admin/orders/{orderId}/cancel': {
    summary: 'Cancel an Accepted or Disputed order and refund the renter',
    ...onOrder,
    body: ruling,
  },
} satisfies ContractTable
