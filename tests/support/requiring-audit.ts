import { auditEntries } from '@/server/audit/tables'
import { currentRuntime } from '@/server/platform/runtime'

/** Every test's calls pass through here, so any operator's change that leaves no audit entry fails its own test. */
export async function requiringAudit(request, handle) {
  const { pathname } = new URL(request.url)
  if (request.method === 'GET' || !pathname.startsWith('/api/admin/')) return handle()

  const countEntries = () => currentRuntime().db.$count(auditEntries)
  const before = await countEntries()
  const response = await handle()
  if (response.ok && (await countEntries()) === before)
    throw new Error(`${request.method} ${pathname} succeeded and left no audit entry.`)
  return response
}
