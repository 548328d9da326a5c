import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm'
import { sumOf } from '@/lib/books/sums'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { changePlatformAccount, findPlatformAccount, lockPlatformAccount } from './platform-account'
import { recheckRefund } from './refund'
import { moneyIsDue, type MoneyMove } from './request-move'
import { moneyMoves as moves } from './tables'
import { tellOfShortfall } from './tell-operators'

/** When more money comes to wait, the operators hear of the larger sum no oftener than this. */
const ASK_AGAIN_AFTER_MS = DAY_MS

/** A transfer that Stripe turned down for want of balance, or a refund that it holds for that reason. */
export const waitsForFunds = and(
  inArray(moves.status, ['waiting', 'pending']),
  isNotNull(moves.unfundedSince),
  isNull(moves.dueAt),
)

const listUnfunded = (db: Database) => db.select().from(moves).where(waitsForFunds).orderBy(moves.sequence)

const centsOf = (some: MoneyMove[]) => sumOf(some, ({ amountCents }) => amountCents)

/** The top-up that would send all that waits for funds, by the balance as it was last read. */
export async function readShortfall(db: Database) {
  const unfunded = await listUnfunded(db)
  if (unfunded.length === 0) return 0
  return Math.max(0, centsOf(unfunded) - ((await findPlatformAccount(db))?.availableCents ?? 0))
}

export async function readAvailable({ stripe, config }: Pick<Runtime, 'stripe' | 'config'>) {
  const { available } = await stripe.balance.retrieve()
  return available.find(({ currency }) => currency === config.currency)?.amount ?? 0
}

/** Oldest first, and after the refunds, which Stripe sends by itself as soon as it can. */
function coveredBy(available: number, unfunded: MoneyMove[]) {
  let left = available - centsOf(unfunded.filter(({ kind }) => kind === 'refund'))
  const covered = []
  for (const move of unfunded) {
    if (move.kind !== 'transfer' || move.amountCents > left) continue
    left -= move.amountCents
    covered.push(move)
  }
  return covered
}

function isNews(unfunded: MoneyMove[], askedAt: Date | null, now: Date) {
  if (!askedAt) return true
  const hasGrown = unfunded.some(({ unfundedSince }) => unfundedSince && unfundedSince > askedAt)
  return hasGrown && addMs(askedAt, ASK_AGAIN_AFTER_MS) <= now
}

async function sendCovered(runtime: Runtime, tx: Database, available: number) {
  const now = runtime.clock.now()
  const { topUpAskedAt } = await lockPlatformAccount(tx)
  const unfunded = await listUnfunded(tx)

  const covered = coveredBy(available, unfunded)
  for (const { id, orderId } of covered) {
    await tx
      .update(moves)
      .set({ dueAt: now })
      .where(and(eq(moves.id, id), waitsForFunds))
    await runtime.jobs.enqueue(tx, moneyIsDue, { orderId })
  }

  const shortfall = centsOf(unfunded) - available
  if (unfunded.length === 0 || shortfall <= 0) {
    await changePlatformAccount(tx, { availableCents: 0, topUpAskedAt: null })
    return
  }
  await changePlatformAccount(tx, { availableCents: available - centsOf(covered) })
  if (!isNews(unfunded, topUpAskedAt, now)) return
  await changePlatformAccount(tx, { topUpAskedAt: now })
  await tellOfShortfall(runtime, tx, shortfall)
}

/** Sends the transfers that the balance has come to cover, and asks the operators for the rest. */
export async function checkBalance(runtime: Runtime) {
  const { db } = runtime
  // Only the provider knows why a refund is pending, and whether it still is.
  for (const refund of await db.select().from(moves).where(eq(moves.status, 'pending')))
    await recheckRefund(runtime, refund)

  const isShort = (await db.$count(moves, waitsForFunds)) > 0
  if (!isShort && !(await findPlatformAccount(db))?.topUpAskedAt) return
  const available = await readAvailable(runtime)
  await db.transaction((tx) => sendCovered(runtime, tx, available))
}
