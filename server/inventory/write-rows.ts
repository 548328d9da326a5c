import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, inArray, isNull } from 'drizzle-orm'
import { z } from 'zod'
import { getMember, type Member } from '@/server/accounts'
import { createDraft, lockListings } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { isRefusal } from '@/server/platform/http/refusal'
import { defineJob, handleJob } from '@/server/platform/jobs/job'
import type { Runtime } from '@/server/platform/runtime'
import { toListingFields } from './gear'
import { isRunningFor, stopImport } from './import-progress'
import { reviseGear } from './revise-gear'
import { inventoryImports, inventoryRows } from './tables'

/** The embedded database has one connection, so a slice is as long as anyone else waits for it. */
const SLICE_MS = 40
const MOST_ROWS_IN_SLICE = 25
const REST_MS = 5

/** A job then hands on to another, long before the queue would take it for dead. */
const SLICES_IN_JOB = 40

export const writeRowsJob = defineJob('write-inventory-rows', z.object({ ownerId: z.int() }))

type Row = typeof inventoryRows.$inferSelect

/** Gives the reasons if the row is refused, as when its listing has changed or gone since the preview. */
async function writeRow(runtime: Runtime, tx: Database, owner: Member, { listingId, changes }: Row) {
  const fields = toListingFields(changes)
  try {
    if (listingId === null) await createDraft(runtime, tx, owner, { type: 'equipment', fields })
    else await reviseGear(runtime, tx, owner, listingId, fields)
    return null
  } catch (error) {
    if (!isRefusal(error)) throw error
    return error.errors ? Object.values(error.errors).flat() : [error.message]
  }
}

/** A row leaves the queue in the transaction that writes it, so it is written once. Answers whether to go on. */
async function writeSlice(runtime: Runtime, tx: Database, owner: Member) {
  const [progress] = await tx.select().from(inventoryImports).where(isRunningFor(owner.id)).for('update')
  if (!progress) return false

  const isOwn = eq(inventoryRows.ownerId, owner.id)
  const waiting = await tx
    .select()
    .from(inventoryRows)
    .where(and(isOwn, isNull(inventoryRows.errors)))
    .orderBy(inventoryRows.row)
    .limit(MOST_ROWS_IN_SLICE)
  // Together and in order of id, as a checkout locks them, so that the two cannot deadlock.
  const listingIds = waiting.flatMap(({ listingId }) => listingId ?? [])
  if (listingIds.length > 0) await lockListings(tx, listingIds)

  const counts = { created: progress.created, updated: progress.updated, skipped: progress.skipped }
  const written: number[] = []
  const sliceEnd = performance.now() + SLICE_MS
  for (const row of waiting) {
    const errors = await writeRow(runtime, tx, owner, row)
    if (errors)
      await tx
        .update(inventoryRows)
        .set({ errors })
        .where(and(isOwn, eq(inventoryRows.row, row.row)))
    else written.push(row.row)
    counts[errors ? 'skipped' : row.listingId === null ? 'created' : 'updated'] += 1
    if (performance.now() > sliceEnd) break
  }

  await tx.delete(inventoryRows).where(and(isOwn, inArray(inventoryRows.row, written)))
  const status = waiting.length > 0 ? 'running' : 'finished'
  await tx
    .update(inventoryImports)
    .set({ ...counts, status })
    .where(isRunningFor(owner.id))
  return status === 'running'
}

export const inventoryWriting = handleJob(writeRowsJob, async (runtime, { ownerId }) => {
  const { db, jobs } = runtime
  const owner = await getMember(db, ownerId)
  if (owner.suspendedAt ?? owner.closedAt) return stopImport(db, ownerId)

  for (let slice = 0; slice < SLICES_IN_JOB; slice += 1) {
    if (!(await db.transaction((tx) => writeSlice(runtime, tx, owner)))) return
    await sleep(REST_MS)
  }
  return jobs.enqueue(db, writeRowsJob, { ownerId })
})
