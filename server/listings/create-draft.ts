import { and, eq, sql } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/account-rules'
import { accountStatus, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { formToColumns } from './form-to-columns'
import type { Listing, ListingForm } from './listing'
import { replacePhotos } from './listing-photos'
import { requireDraftable } from './require-saveable'
import { followName, listingSlug } from './slugs'
import { listings } from './tables'

const FIRST_VERSION = 1

async function nextListingId(db: Database) {
  const { rows } = await db.execute<{ id: number }>(
    sql`select nextval(pg_get_serial_sequence('listings', 'id'))::int as id`,
  )
  return onlyRow(rows).id
}

/**
 * A repeat of a key gives the listing that the first request made. Its owner may have typed more between the
 * two, so the repeat's fields are written, unless the listing has been changed or published since.
 */
export async function createDraft(
  { clock, config }: Runtime,
  tx: Database,
  owner: Member,
  form: ListingForm,
  idempotencyKey: string | null = null,
): Promise<{ listing: Listing; isWritten: boolean }> {
  if (accountStatus(owner) === ACCOUNT_STATUS.incomplete)
    throw conflict('Complete your sign-up to add a listing')
  requireDraftable(form)

  const now = clock.now()
  const columns = { ...(await formToColumns(tx, form)), updatedAt: now }
  const id = await nextListingId(tx)
  const [listing] = await tx
    .insert(listings)
    .values({
      ...columns,
      id,
      idempotencyKey,
      ownerId: owner.id,
      type: form.type,
      status: 'draft',
      slug: listingSlug(columns.name, id),
      currency: config.currency,
      createdAt: now,
    })
    .onConflictDoUpdate({
      target: [listings.ownerId, listings.type, listings.idempotencyKey],
      set: columns,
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
