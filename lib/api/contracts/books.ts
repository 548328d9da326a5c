import { z } from 'zod'
import { FINANCIAL_YEARS } from '@/lib/books/financial-year'
import { DEFAULT_PERIOD, PERIODS } from '@/lib/books/periods'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import type { ContractTable } from '../contract'
import { countInQuery, id, idInPath, instant, wireDates } from '../fields'

const cents = z.int().describe('In cents')

const year = idInPath
  .pipe(z.int().min(FINANCIAL_YEARS.first).max(FINANCIAL_YEARS.last))
  .describe('A financial year, by the year in which it ends')

export const earningsQuery = z.object({
  year: year.optional(),
  page: countInQuery.describe('Of `listings`'),
})

const earnings = z.object({
  year: z.int(),
  years: z.array(z.int()).describe('From this one back to that of the first payout'),
  paid: cents.describe('In cents, in `year`'),
  paid_ever: cents,
  owed: cents.describe('In cents: earned, and not yet sent'),
  upcoming: cents.describe('In cents: what accepted orders pay if they finish as they stand'),
  breakdown: z
    .object({ rent: cents, commission: cents, deposit_cost: cents, claims: cents })
    .describe('Of `paid`'),
  months: z.array(z.object({ ...wireDates, paid: cents })),
  upcoming_count: z.int(),
  upcoming_orders: z
    .array(
      z.object({
        ...wireDates,
        order_id: z.uuid(),
        title: z.string(),
        status: z.enum(ORDER_STATUSES),
        amount: cents,
      }),
    )
    .describe('The soonest to end'),
  listings: z.array(
    z.object({
      id,
      name: z.string(),
      rentals: z.int(),
      days_out: z.int().describe('Up to today, for each unit'),
      use_percent: z.int().describe('Of the days that its units have been listed in `year`'),
      paid: cents,
    }),
  ),
  listings_page: z.int(),
  listings_last_page: z.int(),
})

export type Earnings = z.output<typeof earnings>

export const insightsQuery = z.object({ period: z.enum(PERIODS).default(DEFAULT_PERIOD) })

const figures = z.object({
  bookings: z.int().describe('Accepted then, and not cancelled since'),
  value: cents.describe('In cents: what those bookings cost, without deposits'),
  fees: cents.describe('In cents: the fees, commission and deposit costs kept on orders that finished then'),
  acceptance_percent: z.int().nullable().describe('Of the requests made then that were answered or expired'),
})

export type Figures = z.output<typeof figures>

const steps = z.array(figures.extend(wireDates))
const insights = z.object({ period: z.enum(PERIODS), totals: figures, steps })

export type Insights = z.output<typeof insights>

const ledger = z.enum(['payment', 'refund', 'transfer', 'chargeback'])

const standing = z.object({
  state: z
    .enum(['none', 'held', 'pending', 'paid', 'inquiry', 'open', 'won', 'lost'])
    .describe('`none`: no money moved'),
  amount: cents,
  currency: z.string(),
})

export type Standing = z.output<typeof standing>

const difference = z.object({
  ledger,
  problem: z.enum(['only_provider', 'only_ours', 'duplicate', 'state', 'amount']),
  order_id: z.string().nullable(),
  provider_id: z.string().nullable(),
  ours: standing.nullable(),
  provider: standing.nullable(),
})

export type Difference = z.output<typeof difference>

const reconciliation = z.object({
  checked_at: instant,
  is_complete: z.boolean().describe('False when the days hold more than one check reads'),
  totals: z.array(z.object({ ledger, count: z.int(), ours: cents, provider: cents })),
  differences: z.array(difference),
})

export type Reconciliation = z.output<typeof reconciliation>

export const booksContracts = {
  'GET /api/earnings': {
    summary: "An owner's earnings, for this financial year unless told",
    access: 'member',
    query: earningsQuery,
    data: earnings,
  },
  'GET /api/earnings/statement': {
    summary: "An owner's payouts from 1 July to 30 June, as CSV",
    access: 'member',
    query: z.object({ year }),
    media: 'text/csv',
  },
  'GET /api/admin/insights': {
    summary: 'Bookings, value, fees and acceptance over a period that ends today',
    access: 'operator',
    query: insightsQuery,
    data: insights,
  },
  'POST /api/admin/reconciliation': {
    summary: "Compare our money rows for some days with the provider's. It changes neither",
    access: 'operator',
    body: z.object(wireDates),
    data: reconciliation,
  },
  'GET /api/admin/owner-totals': {
    summary: "Each owner's payouts by quarter, as CSV: input to a sharing-economy report, not a lodgement",
    access: 'operator',
    query: z.object({
      year,
      quarter: idInPath.pipe(z.int().min(1).max(4)).optional().describe('1 is July to September'),
    }),
    media: 'text/csv',
  },
} satisfies ContractTable
