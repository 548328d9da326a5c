import pLimit from 'p-limit'
import type { Database } from '@/server/platform/database/database'

/** Operations send queries side by side, expecting a pool. A transaction has one connection, and pg warns of that. */
export function queueQueries({ _: { session } }: Database) {
  const inTurn = pLimit(1)
  const prepare = session.prepareQuery.bind(session)

  session.prepareQuery = (...parts) => {
    const query = prepare(...parts)
    const execute = query.execute.bind(query)
    return Object.assign(query, {
      execute: (values?: Record<string, unknown>) => inTurn(() => execute(values)),
    })
  }
}
