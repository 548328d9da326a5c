import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { laterOf } from '@/lib/calendar/durations'
import { fullName } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { newMove } from './request-move'
import { requireKnownResults } from './require-known-results'
import { moneyMoves as moves, payments } from './tables'
import { tellOfPayoutGivenBack } from './tell-of-money'

const isUnreleased = and(eq(moves.status, 'waiting'), isNull(moves.releasedAt))

/** Each payout that waits because its owner is suspended, whether or not its order has ended. */
export async function heldPayoutCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ move: moves, currency: payments.currency, owner: members })
    .from(moves)
    .innerJoin(members, eq(members.id, moves.payeeId))
    .innerJoin(payments, eq(payments.id, moves.paymentId))
    // Without a due time it waits for funds, which is a case of its own.
    .where(and(isUnreleased, isNotNull(moves.dueAt), isNotNull(members.suspendedAt)))

  return rows.map(({ move, currency, owner }) => ({
    id: move.id,
    kind: 'payout_held',
    order_id: move.orderId,
    amount: move.amountCents,
    currency,
    summary: `This payout (${move.reason?.toLowerCase()}) waits because its owner, ${fullName(owner)}, is suspended. Release it if they earned it, or refund it to the renter if they did not. Ending the suspension releases it too.`,
    since: laterOf(move.createdAt, owner.suspendedAt ?? move.createdAt).toISOString(),
    respond_by: null,
    actions: ['release', 'refund'],
  }))
}

export const releasePayout = ({ clock }: Runtime, tx: Database, id: string) =>
  tx.update(moves).set({ releasedAt: clock.now() }).where(eq(moves.id, id))

/** The same money, from the same charge, goes to the renter instead. */
export async function refundPayout(runtime: Runtime, tx: Database, id: string) {
  const isThis = and(eq(moves.id, id), isUnreleased)
  await requireKnownResults(runtime, tx, isThis)
  const [payout] = await tx
    .update(moves)
    .set({ status: 'refused', dueAt: null, unfundedSince: null, settledAt: runtime.clock.now() })
    .where(isThis)
    .returning()
  if (!payout) throw conflict('This payout is no longer held')

  const { orderId, paymentId, amountCents } = payout
  const refund = {
    orderId,
    paymentId,
    amountCents,
    kind: 'refund',
    reason: 'Given back by our team',
  } as const
  await tx.insert(moves).values({ ...newMove(runtime), ...refund })
  await tellOfPayoutGivenBack(runtime, tx, payout)
}
