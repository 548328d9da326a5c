import type { SQL } from 'drizzle-orm'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { moneyMoves as moves } from './tables'

const isWithinADay = (at: Date | null, now: Date) => at !== null && addMs(at, DAY_MS) > now

/**
 * Nothing may take the place of a move that the provider could still make, or both would be paid. That is one that a
 * worker has, or that within a day lost its worker or got no clear answer. Locks the moves, so that no worker takes one.
 */
export async function requireKnownResults({ clock }: Runtime, tx: Database, which: SQL | undefined) {
  const rows = await tx.select().from(moves).where(which).for('update')
  const mayYetArrive = rows.some(
    ({ leasedUntil, unansweredAt }) =>
      isWithinADay(leasedUntil, clock.realNow()) || isWithinADay(unansweredAt, clock.now()),
  )
  if (mayYetArrive) {
    throw conflict(
      'Stripe has not said what became of our last try at this payment, and may still make it. Come back a day after that try',
    )
  }
}
