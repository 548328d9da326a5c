import type { Preview } from '@/lib/api/contracts/inventory'
import { SHEET_BYTES, SHEET_TOO_LARGE } from '@/lib/inventory/limits'
import type { Member } from '@/server/accounts'
import { readUploadedFile } from '@/server/platform/http/read-uploaded-file'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { planImport } from './plan-import'
import { startImport } from './start-import'

export async function importSheet(
  runtime: Runtime,
  owner: Member,
  request: Request,
  { isDryRun }: { isDryRun: boolean },
): Promise<Preview> {
  await limitRate(runtime, 'sheet', owner.id)
  const file = await readUploadedFile(request, { mostBytes: SHEET_BYTES, tooLarge: SHEET_TOO_LARGE })
  if (!isDryRun) return startImport(runtime, owner, file)
  return { ...(await planImport(runtime, owner.id, file.bytes)), progress: null }
}
