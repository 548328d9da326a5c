import { boolean, doublePrecision, index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { serialId } from '@/server/platform/database/columns'

/** An operator may replace these rows, so other tables copy their values and hold no foreign key. */
export const suburbs = pgTable(
  'suburbs',
  {
    id: serialId(),
    name: text('name').notNull(),
    foldedName: text('folded_name').notNull(),
    state: text('state').notNull(),
    postCode: text('post_code').notNull(),
    lat: doublePrecision('lat').notNull(),
    long: doublePrecision('long').notNull(),
    timeZone: text('time_zone').notNull(),
    /** Whether reverse geocoding may answer with it. False for old and informal names, such as Hotham Hill. */
    namesItsArea: boolean('names_its_area').notNull(),
    /** Orders suburbs that match a search equally well, highest first. */
    prominence: integer('prominence').notNull(),
  },
  (table) => [index().on(table.postCode)],
)
