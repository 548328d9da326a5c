import { bigint, boolean, pgTable } from 'drizzle-orm/pg-core'

/** One row: how far ahead of the world the demo runs. */
export const demoClock = pgTable('demo_clock', {
  id: boolean('id').primaryKey().default(true),
  offsetMs: bigint('offset_ms', { mode: 'number' }).notNull(),
})
