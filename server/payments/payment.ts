import { and, eq, inArray } from 'drizzle-orm'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { defineJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { payments } from './tables'

export type Payment = typeof payments.$inferSelect

export type LaterStatus = Exclude<Payment['status'], 'open'>

/** A payment has a new status. The handler reads it afresh, so neither order nor repeats matter. */
export const paymentChanged = defineJob('payment-changed', z.object({ paymentId: z.uuid() }))

/** A payment only moves forward, however late an older answer from the provider arrives. */
const STATUSES_BEFORE: Record<LaterStatus, Payment['status'][]> = {
  authorised: ['open'],
  refused: ['authorised'],
  captured: ['open', 'authorised', 'refused'],
  released: ['open', 'authorised', 'refused'],
}

export const isLost = ({ status }: Payment) => status === 'refused' || status === 'released'

/** For an id that came from a foreign key or a job. */
export const getPayment = async (db: Database, id: string): Promise<Payment> =>
  onlyRow(await db.select().from(payments).where(eq(payments.id, id)))

export async function findPaymentByIntent(db: Database, intentId: string): Promise<Payment | undefined> {
  const [payment] = await db.select().from(payments).where(eq(payments.intentId, intentId))
  return payment
}

/** Says whether the status was news. */
export async function advancePayment(
  { jobs }: Runtime,
  tx: Database,
  id: string,
  changes: { status: LaterStatus; chargeId?: string },
) {
  const advanced = await tx
    .update(payments)
    .set(changes)
    .where(and(eq(payments.id, id), inArray(payments.status, STATUSES_BEFORE[changes.status])))
    .returning({ id: payments.id })
  if (advanced.length === 0) return false

  await jobs.enqueue(tx, paymentChanged, { paymentId: id })
  return true
}
