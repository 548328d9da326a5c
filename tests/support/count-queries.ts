import { vi } from 'vitest'
import { currentRuntime } from '@/server/platform/runtime'

/** The job queue's upkeep shares the connection, and runs on a timer of its own. */
const isUpkeep = ([statement]) => (statement.text ?? statement).includes('pgboss')

/** How many statements `work` sends to the database outside transactions. */
export async function countQueries(work) {
  const queries = vi.spyOn(currentRuntime().db.$client, 'query')
  try {
    await work()
    return queries.mock.calls.filter((sent) => !isUpkeep(sent)).length
  } finally {
    queries.mockRestore()
  }
}
