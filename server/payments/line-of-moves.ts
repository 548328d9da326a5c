import { and, eq, exists, inArray, isNotNull, isNull, lt, notExists, or, type AnyColumn } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { isUndecided } from './recovery/lost-moves'
import { chargebacks, lostMoves, moneyMoves, payoutProfiles } from './tables'

type Move = Record<
  'orderId' | 'kind' | 'payeeId' | 'settledAt' | 'dueAt' | 'unfundedSince' | 'releasedAt',
  AnyColumn
>

function isUnpaused(db: Database, move: Move) {
  const isPausing = and(eq(chargebacks.orderId, move.orderId), isNull(chargebacks.closedAt))
  const isInDoubt = and(eq(lostMoves.orderId, move.orderId), isUndecided)
  return or(
    inArray(move.kind, ['capture', 'release']),
    and(
      notExists(db.select({ id: chargebacks.id }).from(chargebacks).where(isPausing)),
      notExists(db.select({ id: lostMoves.id }).from(lostMoves).where(isInDoubt)),
    ),
  )
}

function hasSomewhereToGo(db: Database, move: Move) {
  const isActive = and(eq(payoutProfiles.memberId, move.payeeId), eq(payoutProfiles.status, 'active'))
  return or(
    isNull(move.payeeId),
    exists(db.select({ id: payoutProfiles.id }).from(payoutProfiles).where(isActive)),
  )
}

function isNotHeld(db: Database, move: Move) {
  const isSuspended = and(eq(members.id, move.payeeId), isNotNull(members.suspendedAt))
  return or(
    isNotNull(move.releasedAt),
    notExists(db.select({ id: members.id }).from(members).where(isSuspended)),
  )
}

const mayBeFunded = (move: Move) => or(isNull(move.unfundedSince), isNotNull(move.dueAt))

/**
 * A move stands aside, holding up nothing, during a chargeback, while the provider's record of its order differs from
 * ours, until its owner's payouts are active, while they are suspended and while the platform's balance does not cover it.
 */
const isInLine = (db: Database, move: Move) =>
  and(
    isNull(move.settledAt),
    isUnpaused(db, move),
    hasSomewhereToGo(db, move),
    isNotHeld(db, move),
    mayBeFunded(move),
  )

export function isFirstInLine(db: Database) {
  const earlier = alias(moneyMoves, 'earlier')
  const isAhead = and(eq(earlier.orderId, moneyMoves.orderId), lt(earlier.sequence, moneyMoves.sequence))
  const ahead = db
    .select({ id: earlier.id })
    .from(earlier)
    .where(and(isAhead, isInLine(db, earlier)))
  return and(isInLine(db, moneyMoves), notExists(ahead))
}
