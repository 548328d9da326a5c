import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, gt, isNotNull, isNull, lte, or, sql } from 'drizzle-orm'
import { earliestDue } from '@/server/platform/jobs/due-times'
import { handleJob, type Deadline } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { attemptMove, type Attempt } from './attempt-move'
import { isFirstInLine } from './line-of-moves'
import { isThisAttempt, leaseEnd, whileRenewingLease } from './move-lease'
import { lockCharges } from './pay-out-of-charges'
import { recordAttempt } from './record-attempt'
import { compareOrder } from './recovery/compare-order'
import { adoptMatching, undecidedOf } from './recovery/lost-moves'
import { moneyIsDue, type MoneyMove } from './request-move'
import { moneyMoves as moves } from './tables'

const WAIT_FOR_WORKER = { times: 60, everyMs: 50 }

const isReady = ({ db, clock }: Runtime) =>
  and(
    lte(moves.dueAt, clock.now()),
    or(isNull(moves.leasedUntil), lte(moves.leasedUntil, clock.realNow())),
    isFirstInLine(db),
  )

/** One statement, so of two workers only one gets the move. */
async function leaseNextMove(runtime: Runtime, orderId: string) {
  const [move] = await runtime.db
    .update(moves)
    .set({ leasedUntil: leaseEnd(runtime), attempts: sql`${moves.attempts} + 1` })
    .where(and(eq(moves.orderId, orderId), isReady(runtime)))
    .returning()
  return move
}

/** No money leaves a charge before the provider's record of it is read. That may settle, replace or pause the move. */
async function attemptIfStillDue(runtime: Runtime, move: MoneyMove): Promise<Attempt | undefined> {
  const { db } = runtime
  if (move.kind === 'capture' || move.kind === 'release') return attemptMove(runtime, move)
  try {
    await compareOrder(runtime, move.orderId)
  } catch (error) {
    return { outcome: undefined, error: error instanceof Error ? error.message : String(error) }
  }
  const isStillDue = (await db.$count(moves, and(isThisAttempt(move), isFirstInLine(db)))) > 0
  return isStillDue ? attemptMove(runtime, move) : undefined
}

/** An order that is paused because the provider's record differs may have just asked for those very sums. */
async function adoptIfPaused({ db }: Runtime, orderId: string) {
  if ((await undecidedOf(db, orderId)).length === 0) return
  await db.transaction(async (tx) => {
    await lockCharges(tx, orderId)
    await adoptMatching(tx, orderId)
  })
}

async function carryOutMoves(runtime: Runtime, orderId: string) {
  await adoptIfPaused(runtime, orderId)
  for (let move = await leaseNextMove(runtime, orderId); move; move = await leaseNextMove(runtime, orderId)) {
    const attempt = await whileRenewingLease(runtime, move, attemptIfStillDue)
    if (attempt) await recordAttempt(runtime, move, attempt)
    else await runtime.db.update(moves).set({ leasedUntil: null }).where(isThisAttempt(move))
  }
}

/** For a caller whose answer should show the result. If a worker got there first, it waits for it briefly. */
export async function carryOutMovesNow(runtime: Runtime, orderId: string) {
  const { db, clock } = runtime
  const isUnderWay = and(eq(moves.orderId, orderId), gt(moves.leasedUntil, clock.realNow()))
  for (let waits = 0; waits < WAIT_FOR_WORKER.times; waits += 1) {
    await carryOutMoves(runtime, orderId)
    if ((await db.$count(moves, isUnderWay)) === 0) return
    await sleep(WAIT_FOR_WORKER.everyMs)
  }
}

export const moneyMoving = handleJob(moneyIsDue, (runtime, { orderId }) => carryOutMoves(runtime, orderId))

export const moneyRetry: Deadline = {
  name: 'money-retry',
  nextDue: ({ db }) => earliestDue(db, moves.dueAt, and(isNotNull(moves.dueAt), isFirstInLine(db))),
  /** Each order gets a job, so that a slow provider does not hold up the other deadlines. */
  async sweep(runtime) {
    const ready = await runtime.db.select({ orderId: moves.orderId }).from(moves).where(isReady(runtime))
    for (const order of ready) await runtime.jobs.enqueue(runtime.db, moneyIsDue, order)
  },
}
