import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { CALENDAR_FEED_PATH } from '@/lib/calendar-sync/sync'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { calendarFeeds as feeds } from './tables'

export async function feedUrlOf({ db, config }: Runtime, memberId: number) {
  const feed = await findRow(db, feeds, eq(feeds.memberId, memberId))
  return feed ? `${config.siteUrl}${CALENDAR_FEED_PATH}${feed.key}.ics` : null
}

export async function renewFeed(db: Database, memberId: number) {
  const key = randomBytes(24).toString('base64url')
  await db
    .insert(feeds)
    .values({ memberId, key })
    .onConflictDoUpdate({ target: feeds.memberId, set: { key } })
}

export async function revokeFeed(db: Database, memberId: number) {
  await db.delete(feeds).where(eq(feeds.memberId, memberId))
}
