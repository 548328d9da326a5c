import { z } from 'zod'
import { PAYOUT_INTERVALS } from '@/lib/payments/payout-rules'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { instant, line } from '../fields'
import { login } from './accounts'

const MOST_HOURS_AHEAD = 24 * 366 * 2

const inboxMessage = z.object({
  id: z.int(),
  channel: z.enum(['email', 'sms']),
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  code: z.string().optional(),
  sent_at: instant,
})

export type InboxMessage = z.output<typeof inboxMessage>

const time = z.object({ now: instant })

const cardResult = z.object({
  payment_intent: z.string(),
  status: z.string().describe("Stripe's status, for a decline too. `requires_action` asks for 3-D Secure"),
  message: z.string().nullable().describe('Why the card was declined'),
})

const MOST_CENTS = 100_000_000_000

const cents = z.int().min(1).max(MOST_CENTS)

const sandboxBalance = z.object({
  available: z.int(),
  pending: z.int().describe('From charges that have yet to settle'),
  payout_interval: z.enum(PAYOUT_INTERVALS),
})

export type SandboxBalance = z.output<typeof sandboxBalance>

const balanceChange = z.object({
  top_up: cents.optional(),
  pay_out: cents.optional(),
  payout_interval: z.enum(PAYOUT_INTERVALS).optional(),
})

export type BalanceChange = z.output<typeof balanceChange>

const disputeStep = z.object({
  order_id: z.uuid(),
  step: z.enum(['inquiry', 'chargeback', 'won', 'lost']).describe('`won` and `lost` are the platform’s'),
  amount: cents.optional().describe('In cents, to dispute only part of the charge'),
})

export type DisputeStep = z.output<typeof disputeStep>

const identitySubmission = z.object({
  session_id: line(255),
  outcome: z.enum(['verified', 'failed', 'processing']),
  name: z
    .object({ first_name: line(120), last_name: line(120) })
    .optional()
    .describe("The name on the document, when it is not the member's"),
})

export type IdentitySubmission = z.output<typeof identitySubmission>

const sandboxBank = z.enum(['working', 'closed', 'none'])

export type SandboxBank = z.output<typeof sandboxBank>

export const demoContracts = {
  'POST /api/demo/users': {
    summary: 'Make a fully verified member and log in',
    access: 'demo',
    body: z.object({
      is_student: z.boolean().default(false),
      student_discount: z.int().min(0).max(LIMITS.percent).default(0),
      operator: z.boolean().default(false),
    }),
    data: login,
  },
  'POST /api/demo/login': {
    summary: 'Log in as one of the seeded members',
    access: 'demo',
    body: z.object({ email: line(254) }),
    data: login,
  },
  'GET /api/demo/inbox': {
    summary: 'The latest messages that the marketplace sent, newest first',
    access: 'demo',
    query: z.object({ to: line(254).optional() }),
    data: z.array(inboxMessage),
  },
  'POST /api/demo/pay': {
    summary: "Enter one of Stripe's test cards, as the sandbox's card form does",
    access: 'demo',
    body: z.object({ client_secret: line(255), card: line(40) }),
    data: cardResult,
  },
  'POST /api/demo/authenticate': {
    summary: "Pass or fail a card's 3-D Secure challenge, as the sandbox's dialog does",
    access: 'demo',
    body: z.object({ client_secret: line(255), outcome: z.enum(['pass', 'fail']) }),
    data: cardResult,
  },
  'POST /api/demo/identity': {
    summary: "Pass or fail an identity check, as the sandbox's page does",
    access: 'demo',
    body: identitySubmission,
    data: z.object({ return_url: z.string() }),
  },
  'POST /api/demo/onboarding': {
    summary: "Finish or leave an owner's payout onboarding, as the sandbox's page does",
    access: 'demo',
    body: z.object({
      link_id: line(255),
      outcome: z.enum(['finished', 'left']),
      bank: sandboxBank
        .optional()
        .describe('The bank account that the owner gives. It works unless said otherwise'),
    }),
    data: z.object({ return_url: z.string() }),
  },
  'GET /api/demo/payments': {
    summary: "An order's money in the sandbox's books, in cents",
    access: 'demo',
    query: z.object({ order_id: z.uuid() }),
    data: z.object({ held: z.int(), captured: z.int(), refunded: z.int(), transferred: z.int() }),
  },
  'GET /api/demo/balance': {
    summary: "The platform's balance in the sandbox, in cents, and its payout schedule",
    access: 'demo',
    data: sandboxBalance,
  },
  'POST /api/demo/balance': {
    summary: "Top up, pay out or set the payout schedule, as in Stripe's dashboard. Sums are in cents",
    access: 'demo',
    body: balanceChange,
    data: sandboxBalance,
  },
  'POST /api/demo/dispute': {
    summary: "Open, escalate, decide or reverse a dispute over an order's charge, as the renter's bank does",
    access: 'demo',
    body: disputeStep,
  },
  'GET /api/demo/clock': { summary: "The marketplace's time", access: 'demo', data: time },
  'POST /api/demo/clock': {
    summary: 'Move the clock forward for good, doing all that falls due on the way. 0 drains the queue',
    access: 'demo',
    body: z.object({ advance_hours: z.number().min(0).max(MOST_HOURS_AHEAD) }),
    data: time,
  },
} satisfies ContractTable
