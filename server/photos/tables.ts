import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant } from '@/server/platform/database/columns'

export const photos = pgTable(
  'photos',
  {
    id: uuid('id').primaryKey(),
    /** A member's id. It is no foreign key, because accounts depends on this feature. */
    uploaderId: integer('uploader_id').notNull(),
    /** Only public photos are served under /media. */
    visibility: text('visibility', { enum: ['public', 'private'] }).notNull(),
    /** Of the largest rendition. */
    width: integer('width').notNull(),
    height: integer('height').notNull(),
    /** The width of each stored rendition, smallest first. */
    widths: integer('widths').array().notNull(),
    placeholder: text('placeholder').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.uploaderId)],
)
