import { and, eq, gt, isNull, or } from 'drizzle-orm'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { defineJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { getPayment, type Payment } from './payment'
import { moneyMoves, payments } from './tables'

export type MoneyMove = typeof moneyMoves.$inferSelect

export const moneyIsDue = defineJob('money-is-due', z.object({ orderId: z.uuid() }))

export function newMove({ clock }: Runtime) {
  const now = clock.now()
  return { status: 'waiting', dueAt: now, createdAt: now } as const
}

async function requestMove(runtime: Runtime, tx: Database, paymentId: string, kind: MoneyMove['kind']) {
  const { orderId, amountCents } = await getPayment(tx, paymentId)
  await tx
    .insert(moneyMoves)
    .values({ ...newMove(runtime), orderId, paymentId, kind, amountCents })
    .onConflictDoNothing()
  await runtime.jobs.enqueue(tx, moneyIsDue, { orderId })
}

/** Charges the card once `tx` commits. Asking twice charges once. */
export const requestCapture = (runtime: Runtime, tx: Database, paymentId: string) =>
  requestMove(runtime, tx, paymentId, 'capture')

/** Cancels the intent once `tx` commits, which frees any hold on the card. The first reason given stands. */
export async function requestRelease(runtime: Runtime, tx: Database, paymentId: string, reason: string) {
  await tx
    .update(payments)
    .set({ releaseReason: reason })
    .where(and(eq(payments.id, paymentId), isNull(payments.releaseReason)))
  await requestMove(runtime, tx, paymentId, 'release')
}

/** News of a payment may be the answer that a delayed or parked move lacked, so each gets a try now. */
export async function wakeMoves({ clock, jobs }: Runtime, tx: Database, { id, orderId }: Payment) {
  const now = clock.now()
  const woken = await tx
    .update(moneyMoves)
    .set({ status: 'waiting', dueAt: now })
    .where(and(eq(moneyMoves.paymentId, id), or(eq(moneyMoves.status, 'parked'), gt(moneyMoves.dueAt, now))))
    .returning({ id: moneyMoves.id })
  if (woken.length > 0) await jobs.enqueue(tx, moneyIsDue, { orderId })
}
