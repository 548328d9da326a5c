import { z } from 'zod'
import type { Connection } from '../database/database'
import { IS_READY } from './backlog'

/** How many jobs of each kind a worker has room for. */
export type Room = Map<string, number>

const takenRow = z.object({ id: z.string(), data: z.object({ name: z.string(), payload: z.unknown() }) })

/** Lets a lane find its next job without reading past the backlog of another. */
export async function indexLanes({ executeSql }: Connection) {
  // `if not exists` would lock the table against other instances at every start.
  const { rows } = await executeSql(`select 1 where to_regclass('pgboss.job_by_lane') is null`)
  if (rows.length === 0) return
  await executeSql(
    `create index job_by_lane on pgboss.job ((data->>'name'), created_on) where state < 'active'`,
  )
}

/**
 * Each kind of job is a lane of the one queue, and `fetch` can only take the oldest jobs of all. A queue for each kind
 * would cost a query for each at every poll.
 */
export function laneQueries({ executeSql }: Connection, queue: string) {
  return {
    /** Starts the oldest ready jobs of each kind, marking them as pg-boss's own `fetch` does. */
    take: async (room: Room) => {
      const { rows } = await executeSql(
        `with taken as (
           update pgboss.job
           set state = 'active', started_on = now(), retry_count = retry_count + (started_on is not null)::int
           where name = $1 and id = any(array(
             select next.id from unnest($2::text[], $3::int[]) as lane (kind, room), lateral (
               select id from pgboss.job where name = $1 and data->>'name' = lane.kind and ${IS_READY}
               order by created_on limit lane.room for update skip locked) as next))
           returning id, data, created_on)
         select id, data from taken order by created_on`,
        [queue, [...room.keys()], [...room.values()]],
      )
      return rows.map((row) => takenRow.parse(row))
    },
    /** Whether a job of one of these kinds is ready, or running on any instance. */
    hasWork: async (kinds: string[]) => {
      const { rows } = await executeSql(
        `select 1 from pgboss.job
         where name = $1 and (state = 'active' or ${IS_READY}) and data->>'name' = any($2::text[]) limit 1`,
        [queue, kinds],
      )
      return rows.length > 0
    },
  }
}
