import { and, desc, eq, inArray, lte, min, ne, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import { addMs, DAY_MS } from '@/lib/durations'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, found, invalidRequest, missing, newId, unixTime } from './endpoint'
import type { Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { noParams } from './read-form'
import { sandboxDisputes as disputes, sandboxPaymentIntents as intents } from './tables'
import { queueWebhook } from './webhooks'

const EVIDENCE_DUE_AFTER_MS = 14 * DAY_MS

const isOpen = eq(disputes.status, 'needs_response')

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
    amount: intent.amountReceived,
    currency: intent.currency,
    charge: intent.chargeId,
    payment_intent: intent.id,
    reason: 'fraudulent',
    status: dispute.status,
    evidence_details: { due_by: unixTime(dispute.evidenceDueAt) },
    is_charge_refundable: dispute.status === 'won',
    created: unixTime(dispute.createdAt),
    livemode: false,
  }))
}

export const isChargedBack = async (db: Database, { id }: Intent) =>
  (await db.$count(disputes, and(eq(disputes.intentId, id), ne(disputes.status, 'won')))) > 0

export async function openDispute(runtime: Runtime, tx: Database, intent: Intent) {
  const id = newId('du')
  const createdAt = runtime.clock.now()
  const evidenceDueAt = addMs(createdAt, EVIDENCE_DUE_AFTER_MS)
  await tx
    .insert(disputes)
    .values({ id, intentId: intent.id, status: 'needs_response', evidenceDueAt, createdAt })
  await queueWebhook(
    runtime,
    tx,
    'charge.dispute.created',
    onlyRow(await readDisputes(tx, eq(disputes.id, id))),
  )
}

/** Gives nothing back unless the dispute was open. */
async function decide(runtime: Runtime, tx: Database, id: string, status: 'won' | 'lost') {
  const changed = await tx
    .update(disputes)
    .set({ status })
    .where(and(eq(disputes.id, id), isOpen))
    .returning()
  if (changed.length === 0) return undefined

  const dispute = onlyRow(await readDisputes(tx, eq(disputes.id, id)))
  await queueWebhook(runtime, tx, 'charge.dispute.closed', dispute)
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

/** As in Stripe's test mode, the evidence itself says how the dispute ends. */
const answer = endpoint(
  'POST /v1/disputes/{id}',
  z.strictObject({
    evidence: z.strictObject({ uncategorized_text: z.enum(['winning_evidence', 'losing_evidence']) }),
  }),
  async ({ runtime, tx, id, params: { evidence } }) => {
    const dispute = await decide(
      runtime,
      tx,
      id,
      evidence.uncategorized_text === 'winning_evidence' ? 'won' : 'lost',
    )
    return dispute ? found(dispute) : invalidRequest({ message: 'This dispute is not open.' })
  },
)

export const disputeEndpoints = [retrieve, list, answer]

/** A dispute that nobody answers is lost. */
export const sandboxDisputeLoss: Deadline = {
  name: 'sandbox-dispute-loss',
  nextDue: async ({ db }) =>
    onlyRow(
      await db
        .select({ at: min(disputes.evidenceDueAt) })
        .from(disputes)
        .where(isOpen),
    ).at,
  async sweep(runtime) {
    const { db, clock } = runtime
    const unanswered = await readDisputes(db, and(isOpen, lte(disputes.evidenceDueAt, clock.now())))
    for (const { id } of unanswered) await db.transaction((tx) => decide(runtime, tx, id, 'lost'))
  },
}
