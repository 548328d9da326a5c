import { and, desc, eq, inArray, lte, type SQL } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { findRow, onlyRow } from '@/server/platform/database/rows'
import { earliestDue } from '@/server/platform/jobs/due-times'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, found, invalidRequest, missing, newId, unixTime } from './endpoint'
import type { Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { noParams } from './read-form'
import { sandboxDisputes as disputes, sandboxPaymentIntents as intents } from './tables'
import { queueWebhook } from './webhooks'

const EVIDENCE_DUE_AFTER_MS = 14 * DAY_MS
const INQUIRY_CLOSES_AFTER_MS = 120 * DAY_MS

type Dispute = typeof disputes.$inferSelect
type Status = Dispute['status']

const OPEN_INQUIRY: Status[] = ['warning_needs_response', 'warning_under_review']

/** How a dispute can come to each status, and the event that tells of it. A bank may reverse a loss. */
const CHANGES = {
  warning_under_review: { from: ['warning_needs_response'], event: 'charge.dispute.updated' },
  warning_closed: { from: OPEN_INQUIRY, event: 'charge.dispute.closed' },
  needs_response: { from: OPEN_INQUIRY, event: 'charge.dispute.updated' },
  lost: { from: ['needs_response'], event: 'charge.dispute.closed' },
  won: { from: ['needs_response', 'lost'], event: 'charge.dispute.closed' },
} satisfies Partial<Record<Status, { from: Status[]; event: Stripe.Event.Type }>>

/** How much of a charge cannot be refunded: all of it during a chargeback, and afterwards what was lost. */
function withheldBy({ status, amount }: Dispute, { amountReceived }: Intent) {
  if (status === 'needs_response') return amountReceived
  return status === 'lost' ? (amount ?? amountReceived) : 0
}

async function readDisputes(db: Database, which: SQL | undefined) {
  const rows = await db
    .select({ dispute: disputes, intent: intents })
    .from(disputes)
    .innerJoin(intents, eq(intents.id, disputes.intentId))
    .where(which)
    .orderBy(desc(disputes.createdAt), desc(disputes.id))
  return rows.map(({ dispute, intent }) => ({
    id: dispute.id,
    object: 'dispute',
    amount: dispute.amount ?? intent.amountReceived,
    currency: intent.currency,
    charge: intent.chargeId,
    payment_intent: intent.id,
    reason: 'fraudulent',
    status: dispute.status,
    evidence_details: { due_by: unixTime(dispute.evidenceDueAt) },
    is_charge_refundable: withheldBy(dispute, intent) < intent.amountReceived,
    created: unixTime(dispute.createdAt),
    livemode: false,
  }))
}

export const findDisputeOf = (db: Database, { id }: Intent) =>
  findRow(db, disputes, eq(disputes.intentId, id))

export async function withheldByBank(db: Database, intent: Intent) {
  const dispute = await findDisputeOf(db, intent)
  return dispute ? withheldBy(dispute, intent) : 0
}

/** Without an `amount`, the whole charge is disputed. */
export async function openDispute(
  runtime: Runtime,
  tx: Database,
  intent: Intent,
  kind: 'chargeback' | 'inquiry',
  amount?: number,
) {
  const id = newId('du')
  const createdAt = runtime.clock.now()
  const evidenceDueAt = addMs(createdAt, EVIDENCE_DUE_AFTER_MS)
  const status = kind === 'inquiry' ? 'warning_needs_response' : 'needs_response'
  await tx.insert(disputes).values({ id, intentId: intent.id, amount, status, evidenceDueAt, createdAt })
  const dispute = onlyRow(await readDisputes(tx, eq(disputes.id, id)))
  await queueWebhook(runtime, tx, 'charge.dispute.created', dispute)
}

/** Gives nothing back unless the dispute could come to that status. */
export async function changeDispute(
  runtime: Runtime,
  tx: Database,
  id: string,
  status: keyof typeof CHANGES,
) {
  const { from, event } = CHANGES[status]
  const evidenceDueAt =
    status === 'needs_response' ? addMs(runtime.clock.now(), EVIDENCE_DUE_AFTER_MS) : undefined
  const changed = await tx
    .update(disputes)
    .set({ status, evidenceDueAt })
    .where(and(eq(disputes.id, id), inArray(disputes.status, from)))
    .returning()
  if (changed.length === 0) return undefined

  const dispute = onlyRow(await readDisputes(tx, eq(disputes.id, id)))
  await queueWebhook(runtime, tx, event, dispute)
  return dispute
}

const retrieve = endpoint('GET /v1/disputes/{id}', noParams, async ({ tx, id }) => {
  const [dispute] = await readDisputes(tx, eq(disputes.id, id))
  return dispute ? found(dispute) : missing('dispute', id)
})

const list = endpoint(
  'GET /v1/disputes',
  listParams.extend({ payment_intent: z.string().optional() }),
  async ({ tx, params }) => {
    const page = listPage(disputes, params)
    const onPage = tx
      .select({ id: disputes.id })
      .from(disputes)
      .where(
        and(page.where, params.payment_intent ? eq(disputes.intentId, params.payment_intent) : undefined),
      )
      .orderBy(...page.order)
      .limit(page.limit)
    return page.answer(await readDisputes(tx, inArray(disputes.id, onPage)))
  },
)

/** As in Stripe's test mode, the evidence itself says what the bank does next. */
const AFTER_EVIDENCE: Partial<Record<Status, Record<string, keyof typeof CHANGES>>> = {
  needs_response: { winning_evidence: 'won', losing_evidence: 'lost' },
  warning_needs_response: {
    winning_evidence: 'warning_under_review',
    escalate_inquiry_evidence: 'needs_response',
  },
}

const answer = endpoint(
  'POST /v1/disputes/{id}',
  z.strictObject({
    evidence: z.strictObject({
      uncategorized_text: z.enum(['winning_evidence', 'losing_evidence', 'escalate_inquiry_evidence']),
    }),
  }),
  async ({ runtime, tx, id, params: { evidence } }) => {
    const [current] = await readDisputes(tx, eq(disputes.id, id))
    if (!current) return missing('dispute', id)
    const next = AFTER_EVIDENCE[current.status]?.[evidence.uncategorized_text]
    const dispute = next && (await changeDispute(runtime, tx, id, next))
    return dispute ? found(dispute) : invalidRequest({ message: 'This dispute does not take that evidence.' })
  },
)

export const disputeEndpoints = [retrieve, list, answer]

const isUnanswered = eq(disputes.status, 'needs_response')

/** A chargeback that nobody answers is lost. */
export const sandboxDisputeLoss: Deadline = {
  name: 'sandbox-dispute-loss',
  nextDue: ({ db }) => earliestDue(db, disputes.evidenceDueAt, isUnanswered),
  async sweep(runtime) {
    const { db, clock } = runtime
    const unanswered = await readDisputes(db, and(isUnanswered, lte(disputes.evidenceDueAt, clock.now())))
    for (const { id } of unanswered) await db.transaction((tx) => changeDispute(runtime, tx, id, 'lost'))
  },
}

const isOpenInquiry = inArray(disputes.status, OPEN_INQUIRY)

/** A bank never says that it is satisfied, so only time closes an inquiry. */
export const sandboxInquiryClosing: Deadline = {
  name: 'sandbox-inquiry-closing',
  async nextDue({ db }) {
    const oldest = await earliestDue(db, disputes.createdAt, isOpenInquiry)
    return oldest && addMs(oldest, INQUIRY_CLOSES_AFTER_MS)
  },
  async sweep(runtime) {
    const { db, clock } = runtime
    const isOld = lte(disputes.createdAt, addMs(clock.now(), -INQUIRY_CLOSES_AFTER_MS))
    for (const { id } of await readDisputes(db, and(isOpenInquiry, isOld)))
      await db.transaction((tx) => changeDispute(runtime, tx, id, 'warning_closed'))
  },
}
