import { and, eq, isNull } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { groupBy } from '@/server/platform/group-by'
import type { Database } from '@/server/platform/database/database'
import { lostMoves, moneyMoves as moves, payments, strayPayments } from '../tables'
import { leftIfAccepted } from './accept-lost-moves'
import type { Sum } from './credit'
import { isUndecided, totalOf, unsentOf, type LostMove } from './lost-moves'
import { isReplaced } from './made-late'

/** "$500.00 to the renter and $91.50 to the owner". */
function describeSums(sums: Sum[], currency: Currency) {
  const parts = Object.entries({ refund: 'renter', transfer: 'owner' }).flatMap(([kind, party]) => {
    const cents = totalOf(sums.filter((sum) => sum.kind === kind))
    return cents > 0 ? `${formatCents(cents, currency)} to the ${party}` : []
  })
  return parts.join(' and ') || 'nothing more'
}

const CAUSES = {
  byHand: {
    when: 'from its dashboard',
    advice:
      'If you accept Stripe’s record, that sum comes off the renter’s refunds, unless a reversed payout paid for it. Any more comes out of the marketplace’s share, and then out of payouts that are still to be sent.',
  },
  late: {
    when: 'late, after that sum had been paid another way',
    advice:
      'It has gone twice. Reverse a payout in Stripe, or ask the renter for a refund back, and then accept Stripe’s record.',
  },
  restore: {
    when: 'after the backup that this site was restored from',
    advice:
      'Ask the parties what happened, and cancel or settle the order to match. The case closes by itself when the order comes to the same sums.',
  },
}

async function causeOf(db: Database, orderId: string, lost: LostMove[]) {
  if (lost.every((made) => made.isByHand)) return CAUSES.byHand
  const replaced = await db
    .select()
    .from(moves)
    .where(and(eq(moves.orderId, orderId), isReplaced))
  const isLate = (made: Sum) =>
    replaced.some(({ kind, amountCents }) => kind === made.kind && amountCents === made.amountCents)
  return lost.every(isLate) ? CAUSES.late : CAUSES.restore
}

async function describeDifference(db: Database, orderId: string, lost: LostMove[], currency: Currency) {
  const inWords = (sums: Sum[]) => describeSums(sums, currency)
  const { when, advice } = await causeOf(db, orderId, lost)
  const found = `Stripe sent ${inWords(lost)} ${when}, so the order’s money is paused.`
  const unsent = await unsentOf(db, orderId)
  return unsent.length === 0
    ? `${found} ${advice}`
    : `${found} The order calls for ${inWords(unsent)} instead. If you accept Stripe’s record, we send ${inWords(await leftIfAccepted(db, orderId, lost, unsent))}.`
}

/** One case an order, which goes by the order's id. */
async function differenceCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ lost: lostMoves, currency: payments.currency })
    .from(lostMoves)
    .innerJoin(payments, eq(payments.id, lostMoves.paymentId))
    .where(isUndecided)
    .orderBy(lostMoves.foundAt)

  const cases: MoneyCase[] = []
  for (const [orderId, found] of groupBy(rows, ({ lost }) => lost.orderId)) {
    const [first] = found
    if (!first) continue
    const lost = found.map((row) => row.lost)
    cases.push({
      id: orderId,
      kind: 'books_differ',
      order_id: orderId,
      amount: totalOf(lost),
      currency: first.currency,
      summary: await describeDifference(db, orderId, lost, first.currency),
      since: first.lost.foundAt.toISOString(),
      respond_by: null,
      actions: ['retry', 'close'],
    })
  }
  return cases
}

function describeStray(stray: typeof strayPayments.$inferSelect) {
  const money = (cents: number) => formatCents(cents, stray.currency)
  const why = `for an order that was placed or accepted after the backup that this site was restored from (${stray.intentId}).`
  return stray.heldCents > 0
    ? `Stripe holds ${money(stray.heldCents)} on a card ${why} Cancel the payment in Stripe, or the hold lapses within 7 days.`
    : `Stripe charged ${money(stray.capturedCents)} ${why} Of that, ${money(stray.refundedCents)} went back to the renter and ${money(stray.transferredCents)} to the owner. Refund or pay what is still theirs in Stripe, then close this case.`
}

async function strayCases(db: Database): Promise<MoneyCase[]> {
  const strays = await db.select().from(strayPayments).where(isNull(strayPayments.closedAt))
  return strays.map((stray) => ({
    id: stray.id,
    kind: 'stray_payment',
    order_id: stray.orderId,
    amount: stray.heldCents + stray.capturedCents - stray.refundedCents - stray.transferredCents,
    currency: stray.currency,
    summary: describeStray(stray),
    since: stray.foundAt.toISOString(),
    respond_by: null,
    actions: ['retry', 'close'],
  }))
}

export const recoveryCases = async (db: Database) => [
  ...(await differenceCases(db)),
  ...(await strayCases(db)),
]
