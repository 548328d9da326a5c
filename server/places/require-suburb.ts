import { and, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { invalid } from '@/server/platform/http/refusal'
import { suburbs } from './tables'

export async function requireSuburb(db: Database, location: { suburb: string; post_code: string }) {
  const [suburb] = await db
    .select()
    .from(suburbs)
    .where(and(eq(suburbs.postCode, location.post_code), eq(suburbs.name, location.suburb)))
  if (!suburb) throw invalid('location', 'You have to choose one saburb from the list')
  return suburb
}
