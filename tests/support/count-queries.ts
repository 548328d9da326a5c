import { vi } from 'vitest'
import { currentRuntime } from '@/server/platform/runtime'

/** How many statements `work` sends to the database outside transactions. */
export async function countQueries(work) {
  const queries = vi.spyOn(currentRuntime().db.$client, 'query')
  try {
    await work()
    return queries.mock.calls.length
  } finally {
    queries.mockRestore()
  }
}
