import { and, eq, gte, isNotNull, isNull } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { isThisAttempt } from './move-lease'
import { unsentOf } from './recovery/lost-moves'
import type { MoneyMove } from './request-move'
import { chargebacks, moneyMoves as moves } from './tables'
import { tellOfRefundByBank } from './tell-of-money'

type Chargeback = typeof chargebacks.$inferSelect

const REVERSED =
  'it was marked as paid, but the bank has since reversed its chargeback. Retry it unless you paid the renter yourself.'

/** The provider would refuse the disputed charge's own refunds, so the bank's sum is kept for those first. */
async function keptForOwnRefunds(tx: Database, { orderId, paymentId }: Chargeback, refund: MoneyMove) {
  if (refund.paymentId === paymentId) return 0
  return sumOf(await unsentOf(tx, orderId), (move) =>
    move.kind === 'refund' && move.paymentId === paymentId ? move.amountCents : 0,
  )
}

/** Gives how much of the refund is still to send. */
async function setOff(runtime: Runtime, tx: Database, chargebackId: string, refund: MoneyMove) {
  const isStillLost = and(eq(chargebacks.id, chargebackId), eq(chargebacks.status, 'lost'))
  const [lost] = await tx.select().from(chargebacks).where(isStillLost).for('no key update')
  if (!lost) return refund.amountCents
  const earlier = await tx
    .select()
    .from(moves)
    .where(and(eq(moves.orderId, refund.orderId), eq(moves.chargebackId, chargebackId)))
  const unused = lost.amountCents - sumOf(earlier, ({ amountCents }) => amountCents)
  const cents = Math.min(unused - (await keptForOwnRefunds(tx, lost, refund)), refund.amountCents)
  if (cents <= 0) return refund.amountCents

  const now = runtime.clock.now()
  const byBank = { status: 'paid_outside', chargebackId, dueAt: null, settledAt: now } as const
  const left = refund.amountCents - cents
  const [changed] = await tx
    .update(moves)
    .set(left === 0 ? byBank : { amountCents: left })
    .where(and(isThisAttempt(refund), eq(moves.status, 'waiting')))
    .returning({ id: moves.id })
  if (!changed) throw new Error('Another worker has taken this refund over.')

  const { orderId, paymentId, kind, reason } = refund
  const part = { orderId, paymentId, kind, reason, amountCents: cents, createdAt: now }
  if (left > 0) await tx.insert(moves).values({ ...part, ...byBank })
  await tellOfRefundByBank(runtime, tx, { ...refund, amountCents: cents })
  return left
}

/**
 * What a bank gave back to the renter counts towards the order's refunds, so that nobody is paid twice. That
 * part becomes a row of its own. Gives the move as it is then to be sent, which may be for nothing.
 */
export async function setOffLostChargebacks(runtime: Runtime, move: MoneyMove) {
  if (move.kind !== 'refund') return move
  const { orderId, status, closedAt } = chargebacks
  const lost = await runtime.db
    .select({ id: chargebacks.id })
    .from(chargebacks)
    .where(and(eq(orderId, move.orderId), eq(status, 'lost'), isNotNull(closedAt)))

  let { amountCents } = move
  for (const { id } of lost) {
    const rest = { ...move, amountCents }
    amountCents = await runtime.db.transaction((tx) => setOff(runtime, tx, id, rest))
  }
  return { ...move, amountCents }
}

/** A bank that reverses a loss takes its money back from the renter, who is then owed those refunds after all. */
export async function undoSetOffs({ clock }: Runtime, tx: Database, chargeback: Chargeback) {
  const isUnsent = and(
    eq(moves.orderId, chargeback.orderId),
    eq(moves.kind, 'refund'),
    eq(moves.status, 'paid_outside'),
  )
  await tx
    .update(moves)
    .set({ status: 'waiting', chargebackId: null, attempts: 1, dueAt: clock.now(), settledAt: null })
    .where(and(isUnsent, eq(moves.chargebackId, chargeback.id)))
  // Only the operator knows whether they marked one as paid because the bank had paid it.
  await tx
    .update(moves)
    .set({ status: 'parked', lastError: REVERSED, settledAt: null })
    .where(
      and(
        isUnsent,
        eq(moves.paymentId, chargeback.paymentId),
        isNull(moves.chargebackId),
        gte(moves.settledAt, chargeback.createdAt),
      ),
    )
}
