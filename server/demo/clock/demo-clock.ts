import { sql } from 'drizzle-orm'
import pLimit from 'p-limit'
import { addMs } from '@/lib/calendar/durations'
import type { Clock } from '@/server/platform/clock'
import type { Connection } from '@/server/platform/database/database'
import { demoClock } from './tables'

interface DemoClock extends Clock {
  /** Never moves back. */
  moveTo(instant: Date): Promise<void>
  /** Runs one advance at a time, across instances, so that two do not interleave their deadlines. */
  inTurn(advance: () => Promise<void>): Promise<void>
}

export const isDemoClock = (clock: Clock): clock is DemoClock => 'moveTo' in clock

/** A clock that runs at the world's pace from wherever it was last moved to, across restarts. */
export async function openDemoClock(
  connection: Connection,
  world: Clock,
  isShared: boolean,
): Promise<DemoClock> {
  const { db, exclusively } = connection
  let offsetMs = 0
  const oneAtATime = pLimit(1)

  const readOffset = db.select().from(demoClock).prepare('demo_clock')

  async function refresh() {
    const [stored] = await readOffset.execute()
    offsetMs = Math.max(offsetMs, stored?.offsetMs ?? 0)
  }
  await refresh()

  return {
    now: () => addMs(world.now(), offsetMs),
    realNow: () => world.realNow(),
    refresh: isShared ? refresh : undefined,
    async moveTo(instant) {
      const wanted = Math.max(offsetMs, instant.getTime() - world.now().getTime())
      await db
        .insert(demoClock)
        .values({ offsetMs: wanted })
        .onConflictDoUpdate({
          target: demoClock.id,
          set: { offsetMs: sql`greatest(${demoClock.offsetMs}, excluded.offset_ms)` },
        })
      offsetMs = Math.max(offsetMs, wanted)
    },
    inTurn(advance) {
      // Queueing here first means that waiting for the lock takes one connection, not the whole pool.
      return oneAtATime(() => exclusively(() => refresh().then(advance), 'demo clock'))
    },
  }
}
