import { integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { instant } from '@/server/platform/database/columns'
import type { Gear } from './gear'

/** Each owner's latest import. */
export const inventoryImports = pgTable('inventory_imports', {
  ownerId: memberId('owner_id').primaryKey(),
  /** Rises with each import, so that of two sheets planned against the same listings only one starts. */
  run: integer('run').notNull(),
  fileName: text('file_name').notNull(),
  status: text('status', { enum: ['running', 'finished', 'stopped'] }).notNull(),
  total: integer('total').notNull(),
  created: integer('created').notNull(),
  updated: integer('updated').notNull(),
  unchanged: integer('unchanged').notNull(),
  skipped: integer('skipped').notNull(),
  startedAt: instant('started_at').notNull(),
})

/** The rows still to be written, and those that were skipped. A row that has been written is deleted. */
export const inventoryRows = pgTable(
  'inventory_rows',
  {
    ownerId: integer('owner_id')
      .notNull()
      .references(() => inventoryImports.ownerId, { onDelete: 'cascade' }),
    row: integer('row').notNull(),
    name: text('name').notNull(),
    /** Null for a new draft. No foreign key: a listing deleted meanwhile is reported, not forgotten. */
    listingId: integer('listing_id'),
    changes: jsonb('changes').$type<Partial<Gear>>().notNull(),
    /** Null while the row waits. */
    errors: jsonb('errors').$type<string[]>(),
  },
  (table) => [primaryKey({ columns: [table.ownerId, table.row] })],
)
