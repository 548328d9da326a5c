import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { partOfListing } from '@/server/listings/tables'
import { instant, serialId } from '@/server/platform/database/columns'

export const blockedDays = pgTable(
  'blocked_days',
  {
    listingId: partOfListing(),
    day: date('day').notNull(),
    /** Each source keeps its own rows, so that lifting one block leaves another on the same day. */
    source: text('source', { enum: ['owner'] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.listingId, table.day, table.source] })],
)

/** Holiday mode. It belongs to the owner, so it also blocks the listings that they make later. */
export const holidayDays = pgTable(
  'holiday_days',
  { ownerId: memberId('owner_id').notNull(), day: date('day').notNull() },
  (table) => [primaryKey({ columns: [table.ownerId, table.day] })],
)

export const holds = pgTable(
  'holds',
  {
    /** An order, a cart group that is being paid for, or a proposed extension. Hence no foreign key. */
    holderId: uuid('order_id').notNull(),
    listingId: partOfListing(),
    startDay: date('start_day').notNull(),
    endDay: date('end_day').notNull(),
    quantity: integer('quantity').notNull(),
    /** A checkout's hold lapses; an order's does not. */
    expiresAt: instant('expires_at'),
    /** The renter has the gear. Past `endDay` it is overdue, and holds today and tomorrow too. */
    isOut: boolean('is_out').notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.holderId, table.listingId] }),
    index().on(table.listingId, table.endDay),
  ],
)

/** A calendar that the owner keeps elsewhere. Its days are stored once, however many listings they block. */
export const outsideCalendars = pgTable(
  'outside_calendars',
  {
    id: serialId(),
    ownerId: memberId('owner_id').notNull(),
    name: text('name').notNull(),
    /** It blocks every listing of the owner's, even those that they make later. */
    blocksAll: boolean('blocks_all').notNull(),
    /** When its days were last read. */
    readAt: instant('read_at').notNull(),
  },
  (table) => [index().on(table.ownerId)],
)

export const partOfOutsideCalendar = () =>
  integer('calendar_id')
    .notNull()
    .references(() => outsideCalendars.id, { onDelete: 'cascade' })

export const outsideCalendarListings = pgTable(
  'outside_calendar_listings',
  { calendarId: partOfOutsideCalendar(), listingId: partOfListing() },
  (table) => [primaryKey({ columns: [table.calendarId, table.listingId] }), index().on(table.listingId)],
)

export const outsideDays = pgTable(
  'outside_days',
  { calendarId: partOfOutsideCalendar(), day: date('day').notNull() },
  (table) => [primaryKey({ columns: [table.calendarId, table.day] }), index().on(table.day)],
)
