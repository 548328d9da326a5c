import { z } from 'zod'
import type { Connection } from '../database/database'
import type { Backlog } from './jobs'

/** A worker reports on each of its jobs this often. */
export const HEARTBEAT_SECONDS = 4
const SILENT_FOR_SECONDS = 5 * HEARTBEAT_SECONDS

export const IS_READY = `state < 'active' and start_after < now()`

/** A periodic job that failed has already been replaced by the next. */
export const HAS_FAILED = `state = 'failed' and singleton_key is null`

const backlogRow = z.object({
  ready: z.number(),
  running: z.number(),
  retrying: z.number(),
  failed: z.number(),
  oldestReadySeconds: z.number(),
})

/** What pg-boss has no call for. */
export function backlogQueries({ executeSql }: Connection, queue: string) {
  return {
    /** `getQueueSize` gives no ages, and cannot tell a job that is ready from one that waits to be retried. */
    backlog: async (): Promise<Backlog> => {
      const { rows } = await executeSql(
        `select count(*) filter (where ${IS_READY})::int as ready,
           count(*) filter (where state = 'active')::int as running,
           count(*) filter (where state = 'retry' and start_after >= now())::int as retrying,
           count(*) filter (where ${HAS_FAILED})::int as failed,
           coalesce(extract(epoch from now() - min(start_after) filter (where ${IS_READY})), 0)::float8
             as "oldestReadySeconds"
         from pgboss.job where name = $1 and state <> 'completed'`,
        [queue],
      )
      return backlogRow.parse(rows[0])
    },
    /** pg-boss 10 has no heartbeat. It dates a job's expiry from this column. */
    beat: (id: string) =>
      executeSql(
        `update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'`,
        [queue, id],
      ),
    /**
     * Puts back at once the jobs of a worker that died. `fail` and `expire` would make each sit out its next retry's
     * wait, which grows to hours, and pg-boss alone would not notice them for up to seven minutes.
     */
    reclaim: () =>
      executeSql(
        `update pgboss.job
         set state = (case when retry_count < retry_limit then 'retry' else 'failed' end)::pgboss.job_state,
           completed_on = case when retry_count >= retry_limit then now() end
         where name = $1 and state = 'active' and started_on < now() - make_interval(secs => $2)`,
        [queue, SILENT_FOR_SECONDS],
      ),
  }
}
