import { eq } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import type { Preview, PreviewRow } from '@/lib/api/contracts/inventory'
import { LIMITS } from '@/lib/site/limits'
import { cleanLine } from '@/lib/text/clean-text'
import { accountStatus, type Member } from '@/server/accounts'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { findImportProgress, findLatestImport } from './import-progress'
import { inBatches } from './in-slices'
import { planImport } from './plan-import'
import type { PlannedRow } from './plan-row'
import { inventoryImports, inventoryRows } from './tables'
import { writeRowsJob } from './write-rows'

const ROWS_AT_ONCE = 250

const underWay = () => conflict('Another import is under way. Wait for it to finish, or stop it')

const toStored = (ownerId: number, { row, listing, action, write, errors }: PlannedRow) => ({
  ownerId,
  row,
  name: listing.name,
  listingId: listing.id,
  changes: action === 'skip' ? {} : write,
  errors: action === 'skip' ? errors : null,
})

/** Queues the rows that have no problem. An owner runs one import at a time, or two could make the same draft. */
export async function startImport(
  runtime: Runtime,
  owner: Member,
  file: { name: string; bytes: Buffer },
): Promise<Preview> {
  const { db, clock, jobs } = runtime
  if (accountStatus(owner) === ACCOUNT_STATUS.incomplete)
    throw conflict('Complete your sign-up to add a listing')
  const previous = await findLatestImport(db, owner.id)
  if (previous?.status === 'running') throw underWay()

  const plan = await planImport(runtime, owner.id, file.bytes)
  const count = (wanted: PreviewRow['action']) => plan.rows.filter(({ action }) => action === wanted).length
  const previousRun = previous?.run ?? 0
  const fresh = {
    run: previousRun + 1,
    fileName: cleanLine(file.name.slice(-LIMITS.titleLength)),
    status: 'running',
    total: plan.rows.length,
    created: 0,
    updated: 0,
    unchanged: count('unchanged'),
    skipped: count('skip'),
    startedAt: clock.now(),
  } as const

  const progress = await db.transaction(async (tx) => {
    const started = await tx
      .insert(inventoryImports)
      .values({ ...fresh, ownerId: owner.id })
      .onConflictDoUpdate({
        target: inventoryImports.ownerId,
        set: fresh,
        setWhere: eq(inventoryImports.run, previousRun),
      })
      .returning()
    if (started.length === 0) throw underWay()

    await tx.delete(inventoryRows).where(eq(inventoryRows.ownerId, owner.id))
    const kept = plan.rows.filter(({ action }) => action !== 'unchanged')
    for await (const rows of inBatches(kept, ROWS_AT_ONCE)) {
      await tx.insert(inventoryRows).values(rows.map((row) => toStored(owner.id, row)))
    }
    await jobs.enqueue(tx, writeRowsJob, { ownerId: owner.id })
    return findImportProgress(tx, owner.id)
  })
  return { ...plan, progress }
}
