import { and, eq, sql } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import type { ListingFields } from '@/lib/listings/declarations'
import type { ListingType } from '@/lib/listings/listing'
import { accountStatus, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict, isRefusal, type Refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { formLookups, type FormLookups } from './form-lookups'
import { formToColumns } from './form-to-columns'
import type { Listing, ListingForm } from './listing'
import { replacePhotos } from './listing-photos'
import { requireDraftable } from './require-saveable'
import { followName, listingSlug } from './slugs'
import { listings } from './tables'

const FIRST_VERSION = 1

type Columns = Awaited<ReturnType<typeof formToColumns>>

/** In rising order. A slug ends in its listing's id, so that is needed before the row is written. */
async function nextListingIds(db: Database, count: number) {
  const { rows } = await db.execute<{ id: number }>(
    sql`select nextval(pg_get_serial_sequence('listings', 'id'))::int as id from generate_series(1, ${count}::int) order by id`,
  )
  return rows.map(({ id }) => id)
}

function draftColumns(lookUp: FormLookups, owner: Member, form: ListingForm) {
  if (accountStatus(owner) === ACCOUNT_STATUS.incomplete)
    throw conflict('Complete your sign-up to add a listing')
  requireDraftable(form)
  return formToColumns(lookUp, form)
}

const draftRow = (
  { clock, config }: Runtime,
  owner: Member,
  type: ListingType,
  id: number,
  columns: Columns,
) => ({
  ...columns,
  id,
  ownerId: owner.id,
  type,
  status: 'draft' as const,
  slug: listingSlug(columns.name, id),
  currency: config.currency,
  createdAt: clock.now(),
  updatedAt: clock.now(),
})

/**
 * A repeat of a key gives the listing that the first request made. Its owner may have typed more between the
 * two, so the repeat's fields are written, unless the listing has been changed or published since.
 */
export async function createDraft(
  runtime: Runtime,
  tx: Database,
  owner: Member,
  form: ListingForm,
  idempotencyKey: string | null = null,
): Promise<{ listing: Listing; isWritten: boolean }> {
  const columns = await draftColumns(formLookups(tx), owner, form)
  const row = draftRow(runtime, owner, form.type, onlyRow(await nextListingIds(tx, 1)), columns)
  const [listing] = await tx
    .insert(listings)
    .values({ ...row, idempotencyKey })
    .onConflictDoUpdate({
      target: [listings.ownerId, listings.type, listings.idempotencyKey],
      set: { ...columns, updatedAt: row.updatedAt },
      setWhere: eq(listings.version, FIRST_VERSION),
    })
    .returning()

  if (!listing) {
    const isEarlier = and(
      eq(listings.ownerId, owner.id),
      eq(listings.type, form.type),
      eq(listings.idempotencyKey, idempotencyKey ?? ''),
    )
    return { listing: onlyRow(await tx.select().from(listings).where(isEarlier)), isWritten: false }
  }
  await followName(tx, listing)
  await replacePhotos(tx, listing, form.fields.photos ?? [])
  return { listing, isWritten: true }
}

/** Writes many drafts in one statement, in their order. Gives each one's refusal, or null if it was made. */
export async function createGearDrafts(
  runtime: Runtime,
  tx: Database,
  owner: Member,
  drafts: readonly Omit<ListingFields, 'photos'>[],
) {
  const lookUp = formLookups(tx)
  const refusals: (Refusal | null)[] = []
  const rows = []
  for (const [index, id] of (await nextListingIds(tx, drafts.length)).entries()) {
    try {
      const columns = await draftColumns(lookUp, owner, { type: 'equipment', fields: { ...drafts[index] } })
      rows.push(draftRow(runtime, owner, 'equipment', id, columns))
      refusals.push(null)
    } catch (error) {
      if (!isRefusal(error)) throw error
      refusals.push(error)
    }
  }
  if (rows.length > 0) await tx.insert(listings).values(rows)
  return refusals
}
