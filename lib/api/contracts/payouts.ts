import { z } from 'zod'
import {
  abnProblem,
  birthDateProblem,
  GST_NEEDS_ABN,
  LEGAL_NAME_MAX_LENGTH,
  legalNameProblem,
  PAYOUT_STATUSES,
} from '@/lib/payments/payout-rules'
import { CURRENCIES } from '@/lib/pricing/money'
import type { ContractTable } from '../contract'
import { id, idParams, instant, line, obeying, wireDay } from '../fields'

const payoutFields = z
  .object({
    legal_name: obeying(line(LEGAL_NAME_MAX_LENGTH), legalNameProblem),
    date_of_birth: obeying(z.string(), birthDateProblem).describe('DD/MM/YYYY'),
    abn: obeying(z.string().trim(), abnProblem).nullish(),
    is_gst_registered: z.boolean().default(false),
  })
  .refine(({ abn, is_gst_registered }) => Boolean(abn) || !is_gst_registered, {
    path: ['abn'],
    message: GST_NEEDS_ABN,
  })

export type PayoutFields = z.output<typeof payoutFields>

const payout = z.object({
  id,
  legal_name: z.string(),
  date_of_birth: wireDay,
  abn: z.string().nullable(),
  is_gst_registered: z.boolean(),
  status: z.enum(PAYOUT_STATUSES),
  bank_problem: z
    .string()
    .nullable()
    .describe("Why money in the member's Stripe account is not reaching their bank"),
})

export type Payout = z.output<typeof payout>

const payoutBalance = z.object({
  owed: z.int().describe('In cents: earned, and not yet sent'),
  paid: z.int().describe('In cents: all that has been sent'),
})

export type PayoutBalance = z.output<typeof payoutBalance>

export const moneyCase = z.object({
  id: z.uuid(),
  kind: z.enum([
    'parked_move',
    'balance_short',
    'refund_pending',
    'refund_failed',
    'chargeback',
    'payout_held',
    'books_differ',
    'stray_payment',
  ]),
  order_id: z.uuid(),
  amount: z.int().describe('In cents'),
  currency: z.enum(CURRENCIES),
  summary: z.string(),
  since: instant,
  respond_by: instant.nullable().describe("When a chargeback's evidence is due"),
  actions: z.array(z.enum(['retry', 'close', 'release', 'refund'])),
})

export type MoneyCase = z.output<typeof moneyCase>

const onMoneyCase = {
  access: 'operator',
  params: z.object({ caseId: z.uuid() }),
  data: z.array(moneyCase),
} as const

export const payoutContracts = {
  'GET /api/settings/payouts': {
    summary: "The member's payout profile, as a list of one or none",
    access: 'member',
    data: z.array(payout),
  },
  'POST /api/settings/payouts': {
    summary: 'Save a payout profile. Only one is kept, so a second replaces the details of the first',
    access: 'member',
    body: payoutFields,
    data: payout,
  },
  'POST /api/settings/payouts/{id}': {
    summary: 'Change the payout profile',
    access: 'member',
    params: idParams,
    body: payoutFields,
    data: payout,
  },
  'DELETE /api/settings/payouts/{id}': {
    summary: 'Delete the payout profile. What the member earns is owed until they set up another',
    access: 'member',
    params: idParams,
  },
  'POST /api/settings/payouts/{id}/link': {
    summary: "A single-use address of Stripe's, where the member gives or changes their bank details",
    access: 'member',
    params: idParams,
    data: z.object({ url: z.string() }),
  },
  'POST /api/settings/payouts/{id}/check': {
    summary: 'Ask Stripe whether the member can be paid, as on their return from it',
    access: 'member',
    params: idParams,
    data: payout,
  },
  'GET /api/settings/payouts/balance': {
    summary: 'What the member is owed as an owner, and what they have been paid',
    access: 'member',
    data: payoutBalance,
  },
  'POST /api/admin/money-cases/{caseId}/retry': {
    summary:
      'Send a parked move or a failed refund again, or ask Stripe about any other case. Gives the open cases',
    ...onMoneyCase,
  },
  'POST /api/admin/money-cases/{caseId}/close': {
    summary:
      "Record a sum as paid outside the marketplace, end a lost chargeback's pause, or accept Stripe's record. Gives the open cases",
    ...onMoneyCase,
  },
  'POST /api/admin/money-cases/{caseId}/release': {
    summary: 'Send a payout that waits because its owner is suspended. Gives the open cases',
    ...onMoneyCase,
  },
  'POST /api/admin/money-cases/{caseId}/refund': {
    summary: "Give a suspended owner's payout to the renter instead. Gives the open cases",
    ...onMoneyCase,
  },
} satisfies ContractTable
