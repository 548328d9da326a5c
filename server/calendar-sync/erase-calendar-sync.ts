import { eraseOutsideCalendars } from '@/server/availability'
import type { Database } from '@/server/platform/database/database'
import { revokeFeed } from './feed-address'

/** A calendar's link and days go with it. */
export async function eraseCalendarSync(tx: Database, memberId: number) {
  await revokeFeed(tx, memberId)
  await eraseOutsideCalendars(tx, memberId)
}
