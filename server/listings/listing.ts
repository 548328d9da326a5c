import { inArray } from 'drizzle-orm'
import type { EquipmentFields, StudioFields } from '@/lib/listing/fields'
import type { Database } from '@/server/platform/database/database'
import { listings } from './tables'

export type Listing = typeof listings.$inferSelect

/** A listing as its owner wrote it. */
export type ListingForm =
  { type: 'equipment'; fields: EquipmentFields } | { type: 'location'; fields: StudioFields }

/** Locks in order of id, so that two transactions after the same listings queue and never deadlock. */
export const lockListings = (tx: Database, ids: readonly number[]): Promise<Listing[]> =>
  tx.select().from(listings).where(inArray(listings.id, ids)).orderBy(listings.id).for('update')
