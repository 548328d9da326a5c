import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { ImportProgress } from '@/lib/api/contracts/inventory'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import { inventoryImports, inventoryRows } from './tables'

const SKIPPED_ROWS_SHOWN = 50

export const isRunningFor = (ownerId: number) =>
  and(eq(inventoryImports.ownerId, ownerId), eq(inventoryImports.status, 'running'))

export const findLatestImport = (db: Database, ownerId: number) =>
  findRow(db, inventoryImports, eq(inventoryImports.ownerId, ownerId))

export async function findImportProgress(db: Database, ownerId: number): Promise<ImportProgress | null> {
  const latest = await findLatestImport(db, ownerId)
  if (!latest) return null
  const skippedRows = await db
    .select()
    .from(inventoryRows)
    .where(and(eq(inventoryRows.ownerId, ownerId), isNotNull(inventoryRows.errors)))
    .orderBy(inventoryRows.row)
    .limit(SKIPPED_ROWS_SHOWN)

  const { fileName, status, total, created, updated, unchanged, skipped } = latest
  return {
    file_name: fileName,
    status,
    total,
    created,
    updated,
    unchanged,
    skipped,
    skipped_rows: skippedRows.map(({ row, name, errors }) => ({ row, name, errors: errors ?? [] })),
  }
}

/** What is written stays. Importing the same sheet again does the rest. */
export const stopImport = (db: Database, ownerId: number) =>
  db.transaction(async (tx) => {
    const stopped = await tx
      .update(inventoryImports)
      .set({ status: 'stopped' })
      .where(isRunningFor(ownerId))
      .returning()
    if (stopped.length > 0) {
      await tx
        .delete(inventoryRows)
        .where(and(eq(inventoryRows.ownerId, ownerId), isNull(inventoryRows.errors)))
    }
    return findImportProgress(tx, ownerId)
  })
