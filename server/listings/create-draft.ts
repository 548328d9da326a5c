import { sql } from 'drizzle-orm'
import { ACCOUNT_STATUS } from '@/lib/account-rules'
import { LISTING_MESSAGES } from '@/lib/listing/messages'
import { draftProblems } from '@/lib/listing/validation'
import { slugify } from '@/lib/text/slug'
import { accountStatus, type Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { formToColumns } from './form-to-columns'
import type { Listing, ListingForm } from './listing'
import { attachPhotos } from './listing-photos'
import { listings } from './tables'

/** Ending in the id, a slug is unique, is never read as an id, and is never a route's own word such as "search". */
const listingSlug = (name: string, id: number) => `${slugify(name) || 'listing'}-${id}`

async function nextListingId(db: Database) {
  const { rows } = await db.execute<{ id: number }>(
    sql`select nextval(pg_get_serial_sequence('listings', 'id'))::int as id`,
  )
  return onlyRow(rows).id
}

function requireDraftable({ type, fields }: ListingForm) {
  if (!fields.name) throw invalid('name', LISTING_MESSAGES.titleRequired)
  const [problem] = draftProblems(fields, type)
  if (problem) throw invalid(problem.field, problem.message)
}

export async function createDraft(
  { clock, config }: Runtime,
  tx: Database,
  owner: Member,
  form: ListingForm,
): Promise<Listing> {
  if (accountStatus(owner) === ACCOUNT_STATUS.incomplete)
    throw conflict('Complete your sign-up to add a listing')
  requireDraftable(form)

  const columns = await formToColumns(tx, form)
  const id = await nextListingId(tx)
  const now = clock.now()
  const listing = onlyRow(
    await tx
      .insert(listings)
      .values({
        ...columns,
        id,
        ownerId: owner.id,
        type: form.type,
        status: 'draft',
        slug: listingSlug(columns.name, id),
        currency: config.currency,
        createdAt: now,
        updatedAt: now,
      })
      .returning(),
  )
  await attachPhotos(tx, listing, form.fields.photos ?? [])
  return listing
}
