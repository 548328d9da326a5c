import type { QueueCase } from '@/lib/api/contracts/console'
import type { Database } from '@/server/platform/database/database'

/** One kind of case. Each is worked out from its own feature's tables, so none can be left behind in the queue. */
export interface Source {
  count: (db: Database) => Promise<number>
  oldest: (db: Database, limit: number) => Promise<QueueCase[]>
}

export const sourceOf = (cases: QueueCase[]): Source => ({
  count: () => Promise.resolve(cases.length),
  oldest: () => Promise.resolve(cases),
})
