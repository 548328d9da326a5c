import { index, integer, pgTable, text } from 'drizzle-orm/pg-core'
import { instant } from '../database/columns'

export const rateCounters = pgTable(
  'rate_counters',
  {
    /** The rule's name and a digest of whom it counts, so no address is stored as it was given. */
    key: text('key').primaryKey(),
    tries: integer('tries').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.expiresAt)],
)
