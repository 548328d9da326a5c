import { doublePrecision, pgTable, text } from 'drizzle-orm/pg-core'
import { serialId } from '@/server/platform/database/columns'

export const suburbs = pgTable('suburbs', {
  id: serialId(),
  name: text('name').notNull(),
  state: text('state').notNull(),
  postCode: text('post_code').notNull(),
  lat: doublePrecision('lat').notNull(),
  long: doublePrecision('long').notNull(),
  timeZone: text('time_zone').notNull(),
})
