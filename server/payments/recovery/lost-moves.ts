import { and, eq, inArray, isNull } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import { groupBy } from '@/server/platform/group-by'
import type { Database } from '@/server/platform/database/database'
import type { MoneyMove } from '../request-move'
import { lostMoves, moneyMoves as moves } from '../tables'

export type LostMove = typeof lostMoves.$inferSelect

export const totalOf = (rows: { amountCents: number }[]) => sumOf(rows, ({ amountCents }) => amountCents)

export const isUndecided = isNull(lostMoves.creditCents)

export const isUnsent = and(
  inArray(moves.kind, ['refund', 'transfer']),
  inArray(moves.status, ['waiting', 'parked']),
)

export const undecidedOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(lostMoves)
    .where(and(eq(lostMoves.orderId, orderId), isUndecided))
    .orderBy(lostMoves.madeAt, lostMoves.id)

/** Refunds first, which is the order in which accepted moves come off them. */
export const unsentOf = (db: Database, orderId: string) =>
  db
    .select()
    .from(moves)
    .where(and(eq(moves.orderId, orderId), isUnsent))
    .orderBy(eq(moves.kind, 'transfer'), moves.sequence)

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id)

/** A lost move gets its old id back, so the provider's webhooks and the reconciliation find its row. */
export async function replaceWithLost(
  tx: Database,
  unsent: MoneyMove[],
  lost: LostMove[],
  reason: string | null,
) {
  // The owner's connected account may be one that the backup never knew.
  const ownerId = unsent.find(({ payeeId }) => payeeId !== null)?.payeeId
  await tx.delete(moves).where(inArray(moves.id, idsOf(unsent)))
  await tx.insert(moves).values(
    lost.map(({ id, orderId, paymentId, kind, amountCents, payeeId, status, madeAt }) => ({
      ...{ id, orderId, paymentId, kind, amountCents, status, reason },
      payeeId: kind === 'transfer' ? (payeeId ?? ownerId) : null,
      createdAt: madeAt,
      settledAt: madeAt,
    })),
  )
}

async function adopt(tx: Database, unsent: MoneyMove[], lost: LostMove[]) {
  await replaceWithLost(tx, unsent, lost, unsent.at(-1)?.reason ?? null)
  await tx.delete(lostMoves).where(inArray(lostMoves.id, idsOf(lost)))
}

/**
 * A refund that failed is settled by a lost one of its sum: a retry since the backup, or one made by hand. So is one
 * that is down as paid some other way, if that way was the dashboard.
 */
async function adoptMadeGood(tx: Database, made: LostMove) {
  const [twin] = await tx
    .select()
    .from(moves)
    .where(
      and(
        eq(moves.paymentId, made.paymentId),
        eq(moves.kind, 'refund'),
        eq(moves.amountCents, made.amountCents),
        inArray(moves.status, made.isByHand ? ['failed', 'paid_outside'] : ['failed']),
        isNull(moves.chargebackId),
      ),
    )
    .for('update')
  if (!twin) return
  await tx.update(moves).set({ status: 'refused' }).where(eq(moves.id, twin.id))
  await replaceWithLost(tx, [], [made], twin.reason)
  await tx.delete(lostMoves).where(eq(lostMoves.id, made.id))
}

const routeOf = ({ paymentId, kind }: LostMove | MoneyMove) => `${kind} from ${paymentId}`

/**
 * An order that is played again after a restore asks for money that has already gone. Where the sums are the same,
 * together or one by one, what was sent takes the place of what was asked for. The caller has locked the charges.
 */
export async function adoptMatching(tx: Database, orderId: string) {
  for (const made of await undecidedOf(tx, orderId)) if (made.kind === 'refund') await adoptMadeGood(tx, made)

  const unsentByRoute = groupBy(await unsentOf(tx, orderId), routeOf)
  for (const [route, lost] of groupBy(await undecidedOf(tx, orderId), routeOf)) {
    const unsent = unsentByRoute.get(route) ?? []
    if (totalOf(unsent) === totalOf(lost)) {
      await adopt(tx, unsent, lost)
      continue
    }
    const twins = groupBy(unsent, ({ amountCents }) => amountCents)
    for (const made of lost) {
      const twin = twins.get(made.amountCents)?.shift()
      if (twin) await adopt(tx, [twin], [made])
    }
  }
}
