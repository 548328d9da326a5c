import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, inArray, isNull } from 'drizzle-orm'
import { z } from 'zod'
import { getMember, type Member } from '@/server/accounts'
import { createGearDrafts, lockListings } from '@/server/listings'
import type { Database } from '@/server/platform/database/database'
import { isRefusal, type Refusal } from '@/server/platform/http/refusal'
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

interface Outcome {
  row: Row
  /** As when its listing has changed or gone since the preview. */
  refusal: Refusal | null
}

async function makeDrafts(runtime: Runtime, tx: Database, owner: Member, rows: Row[]): Promise<Outcome[]> {
  if (rows.length === 0) return []
  const drafts = rows.map(({ changes }) => toListingFields(changes))
  const refusals = await createGearDrafts(runtime, tx, owner, drafts)
  return rows.map((row, index) => ({ row, refusal: refusals[index] ?? null }))
}

/** Does as many as a slice has time for, and at least one. */
async function updateListings(runtime: Runtime, tx: Database, owner: Member, rows: Row[]) {
  const updates = rows.flatMap((row) => (row.listingId === null ? [] : { row, id: row.listingId }))
  const ids = updates.map(({ id }) => id)
  // Together and in order of id, as a checkout locks them, so that the two cannot deadlock.
  if (updates.length > 0) await lockListings(tx, ids)

  const outcomes: Outcome[] = []
  const sliceEnd = performance.now() + SLICE_MS
  for (const { row, id } of updates) {
    try {
      await reviseGear(runtime, tx, owner, id, toListingFields(row.changes))
      outcomes.push({ row, refusal: null })
    } catch (error) {
      if (!isRefusal(error)) throw error
      outcomes.push({ row, refusal: error })
    }
    if (performance.now() > sliceEnd) break
  }
  return outcomes
}

const reasonsOf = ({ errors, message }: Refusal) => (errors ? Object.values(errors).flat() : [message])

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
  const newRows = waiting.filter(({ listingId }) => listingId === null)
  const outcomes = [
    ...(await updateListings(runtime, tx, owner, waiting)),
    ...(await makeDrafts(runtime, tx, owner, newRows)),
  ]

  const counts = { created: progress.created, updated: progress.updated, skipped: progress.skipped }
  const written: number[] = []
  for (const { row, refusal } of outcomes) {
    if (refusal)
      await tx
        .update(inventoryRows)
        .set({ errors: reasonsOf(refusal) })
        .where(and(isOwn, eq(inventoryRows.row, row.row)))
    else written.push(row.row)
    counts[refusal ? 'skipped' : row.listingId === null ? 'created' : 'updated'] += 1
  }

  await tx.delete(inventoryRows).where(and(isOwn, inArray(inventoryRows.row, written)))
  const status = waiting.length > 0 ? 'running' : 'finished'
  await tx
    .update(inventoryImports)
    .set({ ...counts, status })
    .where(isRunningFor(owner.id))
  return status === 'running'
}

async function writeRows(runtime: Runtime, { ownerId }: { ownerId: number }) {
  const { db, jobs } = runtime
  const owner = await getMember(db, ownerId)
  if (owner.suspendedAt ?? owner.closedAt) return stopImport(db, ownerId)

  for (let slice = 0; slice < SLICES_IN_JOB; slice += 1) {
    if (!(await db.transaction((tx) => writeSlice(runtime, tx, owner)))) return
    await sleep(REST_MS)
  }
  return jobs.enqueue(db, writeRowsJob, { ownerId })
}

/** One at a time, since each keeps a connection busy. Handing on to a new job gives other owners their turn. */
export const inventoryWriting = handleJob(writeRowsJob, writeRows, { atOnce: 1 })
