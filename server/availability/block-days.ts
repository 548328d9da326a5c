import type { Day } from '@/lib/calendar/day'
import type { Database } from '@/server/platform/database/database'
import { blockedDays } from './tables'

export async function blockDays(tx: Database, listingId: number, days: readonly Day[]) {
  if (days.length === 0) return
  await tx
    .insert(blockedDays)
    .values(days.map((day) => ({ listingId, day, source: 'owner' as const })))
    .onConflictDoNothing()
}
