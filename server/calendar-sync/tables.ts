import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { partOfOutsideCalendar } from '@/server/availability/tables'
import { instant } from '@/server/platform/database/columns'

export const calendarFeeds = pgTable('calendar_feeds', {
  memberId: memberId('member_id').primaryKey(),
  /** Stored as it is, because the member may ask to see their address again. */
  key: text('key').notNull().unique(),
})

/** Where an outside calendar is fetched from. One that was uploaded has no row. */
export const calendarLinks = pgTable(
  'calendar_links',
  {
    calendarId: partOfOutsideCalendar().primaryKey(),
    /** It opens the member's whole calendar, so only its host is ever shown or logged. */
    url: text('url').notNull(),
    timeZone: text('time_zone').notNull(),
    dueAt: instant('due_at').notNull(),
    /** Why the latest refresh failed, in words for the owner. */
    problem: text('problem'),
    ownerToldAt: instant('owner_told_at'),
  },
  (table) => [index().on(table.dueAt)],
)
