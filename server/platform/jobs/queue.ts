import { sql } from 'drizzle-orm'
import PgBoss from 'pg-boss'
import { z } from 'zod'
import { DAY_MS, SECOND_MS } from '@/lib/calendar/durations'
import type { Connection, Database } from '../database/database'
import type { Log } from '../log'
import { backlogQueries, HAS_FAILED } from './backlog'
import { indexLanes, laneQueries } from './lanes'

const QUEUE = 'kitaroo'

/** Twelve retries, each waiting twice as long, cover an outage of about half a day. */
const QUEUE_OPTIONS = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: 300 }

/** Long enough for an operator to mend the cause and run `kitaroo retry-jobs`. */
const FAILED_KEPT_SECONDS = (7 * DAY_MS) / SECOND_MS

export interface QueuedJob {
  name: string
  payload: unknown
}

const failedJobs = z.array(z.object({ id: z.string(), data: z.looseObject({}) }))

/** Lets pg-boss write through a Drizzle transaction, by turning its `$1` placeholders into parameters. */
function throughTransaction(tx: Database): PgBoss.Db {
  return {
    executeSql(text, values: unknown[]) {
      const parts = text
        .split(/\$(\d+)/)
        .map((part, index) => (index % 2 === 0 ? sql.raw(part) : sql.param(values[Number(part) - 1] ?? null)))
      return tx.execute(sql.join(parts))
    },
  }
}

/** pg-boss's `retry` allows one more try, and leaves the job to be archived as finished. A new job gets all twelve. */
async function replaceFailed(boss: PgBoss, db: PgBoss.Db) {
  const query = `select id, data from pgboss.job where name = $1 and ${HAS_FAILED} order by created_on for update`
  const failed = failedJobs.parse((await db.executeSql(query, [QUEUE])).rows)
  for (const { id, data } of failed) {
    await boss.send(QUEUE, data, { db })
    await boss.deleteJob(QUEUE, id, { db })
  }
  return failed.length
}

/** One pg-boss queue carries every kind of job. */
export async function openQueue(connection: Connection, log: Log) {
  const boss = new PgBoss({ db: connection, schedule: false, archiveFailedAfterSeconds: FAILED_KEPT_SECONDS })
  boss.on('error', (error) => log.error({ err: error }, 'the job queue failed'))
  await boss.start()
  await boss.createQueue(QUEUE, { name: QUEUE, ...QUEUE_OPTIONS })
  await indexLanes(connection)

  return {
    ...backlogQueries(connection, QUEUE),
    ...laneQueries(connection, QUEUE),
    add: (tx: Database, job: QueuedJob) => boss.send(QUEUE, job, { db: throughTransaction(tx) }),
    /** Adds the job unless any instance has done so in the current period. */
    addOncePer: (seconds: number, job: QueuedJob) =>
      boss.send(QUEUE, job, {
        singletonKey: job.name,
        singletonSeconds: seconds,
        retryLimit: 0,
        retentionHours: 1,
      }),
    retryFailed: () => connection.db.transaction((tx) => replaceFailed(boss, throughTransaction(tx))),
    complete: (id: string) => boss.complete(QUEUE, id),
    fail: (id: string) => boss.fail(QUEUE, id),
    close: () => boss.stop({ graceful: false }),
  }
}

export type Queue = Awaited<ReturnType<typeof openQueue>>
