import type { Preview } from '@/lib/api/contracts/inventory'
import type { Member } from '@/server/accounts'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { planImport } from './plan-import'
import { readUpload } from './read-upload'
import { startImport } from './start-import'

export async function importSheet(
  runtime: Runtime,
  owner: Member,
  request: Request,
  { isDryRun }: { isDryRun: boolean },
): Promise<Preview> {
  await limitRate(runtime, 'sheet', owner.id)
  const file = await readUpload(request)
  if (!isDryRun) return startImport(runtime, owner, file)
  return { ...(await planImport(runtime, owner.id, file.bytes)), progress: null }
}
