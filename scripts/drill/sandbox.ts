import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { systemClock } from '@/server/platform/clock'
import { readConfig } from '@/server/platform/config/read-config'
import { openDatabase } from '@/server/platform/database/open-database'
import type { Jobs } from '@/server/platform/jobs/jobs'
import { createLog } from '@/server/platform/log'
import type { Runtime } from '@/server/platform/runtime'
import { startPostgres } from '../cluster/postgres'

const MIGRATIONS = fileURLToPath(new URL('../../server/migrations', import.meta.url))

const webhook = z.object({ payload: z.string(), isThin: z.boolean().optional() })

export type Webhook = z.output<typeof webhook>

/** The sandbox on a PostgreSQL of its own, so that like Stripe it shares no fault and no clock with the site. */
export async function openSandbox() {
  const postgres = await startPostgres(['-c', 'fsync=off'])
  const config = readConfig({ DATABASE_URL: postgres.url })
  const { db, migrate, close } = await openDatabase(config, createLog('silent'))
  await migrate(MIGRATIONS)

  return {
    query: postgres.query,
    /** Gives the result of the work and the webhooks that it calls for, which are the sandbox's only jobs. */
    async run<Result>(work: (runtime: Runtime) => Promise<Result>) {
      const webhooks: Webhook[] = []
      const jobs: Pick<Jobs, 'enqueue'> = {
        enqueue: (_, __, payload) => Promise.resolve(void webhooks.push(webhook.parse(payload))),
      }
      // The sandbox touches no other part of a runtime.
      const result = await work({ config, db, clock: systemClock, jobs } as Runtime)
      return { result, webhooks }
    },
    remove: () => close().then(postgres.remove),
  }
}
