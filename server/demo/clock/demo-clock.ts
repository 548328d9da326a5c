import { addMs } from '@/lib/durations'
import type { Clock } from '@/server/platform/clock'
import type { Database } from '@/server/platform/database/database'
import { demoClock } from './tables'

interface DemoClock extends Clock {
  /** Never moves back. */
  moveTo(instant: Date): Promise<void>
  /** Runs one advance at a time, so that two do not interleave their deadlines. */
  inTurn(advance: () => Promise<void>): Promise<void>
}

export const isDemoClock = (clock: Clock): clock is DemoClock => 'moveTo' in clock

/** A clock that runs at the world's pace from wherever it was last moved to, across restarts. */
export async function openDemoClock(db: Database, world: Clock): Promise<DemoClock> {
  const [stored] = await db.select().from(demoClock)
  let offsetMs = stored?.offsetMs ?? 0
  let turns: Promise<unknown> = Promise.resolve()

  return {
    now: () => addMs(world.now(), offsetMs),
    realNow: () => world.realNow(),
    async moveTo(instant) {
      offsetMs = Math.max(offsetMs, instant.getTime() - world.now().getTime())
      await db
        .insert(demoClock)
        .values({ offsetMs })
        .onConflictDoUpdate({ target: demoClock.id, set: { offsetMs } })
    },
    inTurn(advance) {
      const turn = turns.then(advance)
      turns = turn.catch(() => undefined)
      return turn
    },
  }
}
