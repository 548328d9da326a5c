import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { notificationChoices, unsubscribeKeys } from './tables'

export async function eraseChoices(tx: Database, memberId: number) {
  for (const table of [notificationChoices, unsubscribeKeys]) {
    await tx.delete(table).where(eq(table.memberId, memberId))
  }
}
