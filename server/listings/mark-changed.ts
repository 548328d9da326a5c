import { inArray, sql } from 'drizzle-orm'
import type { ListingStatus } from '@/lib/listings/listing'
import type { Database } from '@/server/platform/database/database'
import { rememberWords } from './remember-words'
import { listings } from './tables'

/** Every change ends here, so that an editor opened before it cannot save over it unnoticed. */
export async function markChanged(tx: Database, ids: readonly number[], now: Date, status?: ListingStatus) {
  const firstPublished = sql`coalesce(${listings.publishedAt}, ${now.toISOString()})`
  await tx
    .update(listings)
    .set({
      status,
      version: sql`${listings.version} + 1`,
      updatedAt: now,
      publishedAt: status === 'public' ? firstPublished : undefined,
    })
    .where(inArray(listings.id, ids))
  if (status !== 'draft') await rememberWords(tx, ids)
}
