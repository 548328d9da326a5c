import { and, eq, exists, inArray, isNotNull, isNull, lt, notExists, or, type AnyColumn } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Database } from '@/server/platform/database/database'
import { chargebacks, moneyMoves, payoutProfiles } from './tables'

type Move = Record<'orderId' | 'kind' | 'payeeId' | 'settledAt' | 'dueAt' | 'unfundedSince', AnyColumn>

function isUnpaused(db: Database, move: Move) {
  const isPausing = and(eq(chargebacks.orderId, move.orderId), isNull(chargebacks.closedAt))
  return or(
    inArray(move.kind, ['capture', 'release']),
    notExists(db.select({ id: chargebacks.id }).from(chargebacks).where(isPausing)),
  )
}

function hasSomewhereToGo(db: Database, move: Move) {
  const isActive = and(eq(payoutProfiles.memberId, move.payeeId), eq(payoutProfiles.status, 'active'))
  return or(
    isNull(move.payeeId),
    exists(db.select({ id: payoutProfiles.id }).from(payoutProfiles).where(isActive)),
  )
}

const mayBeFunded = (move: Move) => or(isNull(move.unfundedSince), isNotNull(move.dueAt))

/**
 * A move stands aside, holding up nothing, during a chargeback, until its owner's payouts are active and while the
 * platform's balance does not cover it.
 */
const isInLine = (db: Database, move: Move) =>
  and(isNull(move.settledAt), isUnpaused(db, move), hasSomewhereToGo(db, move), mayBeFunded(move))

export function isFirstInLine(db: Database) {
  const earlier = alias(moneyMoves, 'earlier')
  const isAhead = and(eq(earlier.orderId, moneyMoves.orderId), lt(earlier.sequence, moneyMoves.sequence))
  const ahead = db
    .select({ id: earlier.id })
    .from(earlier)
    .where(and(isAhead, isInLine(db, earlier)))
  return and(isInLine(db, moneyMoves), notExists(ahead))
}
