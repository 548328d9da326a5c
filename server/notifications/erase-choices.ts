import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { heldTexts, notificationChoices, unsubscribeKeys } from './tables'

export async function eraseChoices(tx: Database, memberId: number) {
  for (const table of [notificationChoices, unsubscribeKeys, heldTexts]) {
    await tx.delete(table).where(eq(table.memberId, memberId))
  }
}
