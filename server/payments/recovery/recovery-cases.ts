import { and, eq, inArray, isNull } from 'drizzle-orm'
import type { MoneyCase } from '@/lib/api/contracts/payouts'
import { formatCents, type Currency } from '@/lib/pricing/money'
import { groupBy } from '@/server/platform/group-by'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from '../request-move'
import { lostMoves, moneyMoves as moves, payments, strayPayments } from '../tables'
import { isUndecided, isUnsent, totalOf, type LostMove } from './lost-moves'

type Sum = Pick<MoneyMove, 'kind' | 'amountCents'>

/** "$500.00 to the renter and $91.50 to the owner". */
function describeSums(sums: Sum[], currency: Currency) {
  const parts = Object.entries({ refund: 'renter', transfer: 'owner' }).flatMap(([kind, party]) => {
    const cents = totalOf(sums.filter((sum) => sum.kind === kind))
    return cents > 0 ? `${formatCents(cents, currency)} to the ${party}` : []
  })
  return parts.join(' and ') || 'nothing more'
}

/** What `acceptLostMoves` would leave to send. */
const leftAfter = (credit: number, unsent: Sum[]) =>
  unsent.map(({ kind, amountCents }, index) => ({
    kind,
    amountCents: Math.min(amountCents, Math.max(0, totalOf(unsent.slice(0, index + 1)) - credit)),
  }))

function describeDifference(lost: LostMove[], unsent: Sum[], currency: Currency) {
  const inWords = (sums: Sum[]) => describeSums(sums, currency)
  const isByHand = lost.every((made) => made.isByHand)
  const when = isByHand ? 'from its dashboard' : 'after the backup that this site was restored from'
  const found = `Stripe sent ${inWords(lost)} ${when}, so the order’s money is paused.`
  const advice = isByHand
    ? 'If you accept Stripe’s record, that sum comes off whatever the order sends next, to either party. If it sends nothing more, the marketplace bears it.'
    : 'Ask the parties what happened, and cancel or settle the order to match. The case closes by itself when the order comes to the same sums.'
  return unsent.length === 0
    ? `${found} ${advice}`
    : `${found} The order calls for ${inWords(unsent)} instead. If you accept Stripe’s record, we send ${inWords(leftAfter(totalOf(lost), unsent))}.`
}

/** One case an order, which goes by the order's id. */
async function differenceCases(db: Database): Promise<MoneyCase[]> {
  const rows = await db
    .select({ lost: lostMoves, currency: payments.currency })
    .from(lostMoves)
    .innerJoin(payments, eq(payments.id, lostMoves.paymentId))
    .where(isUndecided)
    .orderBy(lostMoves.foundAt)
  if (rows.length === 0) return []

  const byOrder = groupBy(rows, ({ lost }) => lost.orderId)
  const allUnsent = await db
    .select()
    .from(moves)
    .where(and(inArray(moves.orderId, [...byOrder.keys()]), isUnsent))
    .orderBy(moves.sequence)
  const unsent = groupBy(allUnsent, ({ orderId }) => orderId)

  return [...byOrder].flatMap(([orderId, found]) => {
    const lost = found.map((row) => row.lost)
    return found.slice(0, 1).map(({ lost: { foundAt }, currency }) => ({
      id: orderId,
      kind: 'books_differ',
      order_id: orderId,
      amount: totalOf(lost),
      currency,
      summary: describeDifference(lost, unsent.get(orderId) ?? [], currency),
      since: foundAt.toISOString(),
      respond_by: null,
      actions: ['retry', 'close'],
    }))
  })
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
