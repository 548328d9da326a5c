import { and, eq, exists, inArray, isNull, sql } from 'drizzle-orm'
import type { DraftState, GridDraft } from '@/lib/api/contracts/inventory'
import type { Page } from '@/lib/api/envelope'
import type { Member } from '@/server/accounts'
import { publishingProblems, publishListings, selectListingPhotos } from '@/server/listings'
import { listingPhotos, listings } from '@/server/listings/tables'
import { presentPhoto } from '@/server/photos'
import type { Database } from '@/server/platform/database/database'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { inBatches } from './in-slices'
import { isOwnGear } from './load-own-gear'
import { reviseGear } from './revise-gear'

const PAGE_SIZE = 24
const PUBLISHED_AT_ONCE = 50

/** A listing that was public once and is a draft now was taken off on purpose. */
const isNewDraft = (ownerId: number) =>
  and(isOwnGear(ownerId), eq(listings.status, 'draft'), isNull(listings.publishedAt))

export const countNewDrafts = (db: Database, ownerId: number) => db.$count(listings, isNewDraft(ownerId))

async function loadStates(db: Database, ids: number[]) {
  const problems = await publishingProblems(db, ids)
  const attached = await selectListingPhotos(db)
    .where(inArray(listingPhotos.listingId, ids))
    .orderBy(listingPhotos.position)

  return (id: number): DraftState => ({
    photos: attached.filter(({ listingId }) => listingId === id).map(({ photo }) => presentPhoto(photo)),
    problems: problems.get(id) ?? [],
  })
}

/** Oldest first, which is the order of the sheet. */
export async function listNewDrafts(
  db: Database,
  ownerId: number,
  { page, search }: { page: number; search?: string },
): Promise<Page<GridDraft>> {
  const isNamed = search ? sql`strpos(lower(${listings.name}), lower(${search})) > 0` : undefined
  const isWanted = and(isNewDraft(ownerId), isNamed)
  const rows = await db
    .select({ id: listings.id, name: listings.name, price: listings.price, suburb: listings.suburb })
    .from(listings)
    .where(isWanted)
    .orderBy(listings.id)
    .limit(PAGE_SIZE)
    .offset(offsetOf(page, PAGE_SIZE))
  const ids = rows.map(({ id }) => id)
  const stateOf = await loadStates(db, ids)
  const items = rows.map((row) => ({ ...row, price: row.price || null, ...stateOf(row.id) }))
  return pageOf(items, await db.$count(listings, isWanted), page, PAGE_SIZE)
}

export const setGearPhotos = (runtime: Runtime, owner: Member, id: number, photoIds: string[]) =>
  runtime.db.transaction(async (tx) => {
    await reviseGear(runtime, tx, owner, id, { photos: photoIds })
    return (await loadStates(tx, [id]))(id)
  })

export async function publishReadyDrafts(runtime: Runtime, owner: Member) {
  const { db } = runtime
  const hasPhoto = exists(db.select().from(listingPhotos).where(eq(listingPhotos.listingId, listings.id)))
  const candidates = await db
    .select({ id: listings.id })
    .from(listings)
    .where(and(isNewDraft(owner.id), hasPhoto))

  let published = 0
  for await (const batch of inBatches(candidates, PUBLISHED_AT_ONCE)) {
    const ids = batch.map(({ id }) => id)
    const { errors } = await publishListings(runtime, owner, ids)
    published += batch.length - Object.keys(errors).length
  }
  return { published, remaining: await countNewDrafts(db, owner.id) }
}
