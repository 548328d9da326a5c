import { boolean, pgTable } from 'drizzle-orm/pg-core'
import { instant } from '@/server/platform/database/columns'

/** One row, once live mode has run on this database. */
export const liveUse = pgTable('live_use', {
  id: boolean('id').primaryKey().default(true),
  since: instant('since').notNull(),
  /** Whether its latest start was on Stripe's test keys. Null until a start has said. */
  isRehearsal: boolean('is_rehearsal'),
})
