import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { inventoryImports } from './tables'

/** Its rows go with it, so one that is under way stops. */
export async function eraseImport(tx: Database, ownerId: number) {
  await tx.delete(inventoryImports).where(eq(inventoryImports.ownerId, ownerId))
}
