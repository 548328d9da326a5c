import { sql, type SQLWrapper } from 'drizzle-orm'
import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant } from '@/server/platform/database/columns'

export const lastWantedAt = ({ renewedAt, createdAt }: Record<'renewedAt' | 'createdAt', SQLWrapper>) =>
  sql`coalesce(${renewedAt}, ${createdAt})`

/** A photo is swept unless a foreign key refers to it, so never keep just its id or address. */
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
    /** When a draft last opened it, or the sweep last found it in use. */
    renewedAt: instant('renewed_at'),
  },
  (table) => [index().on(table.uploaderId), index('photos_last_wanted_index').on(lastWantedAt(table))],
)
