import { sql, type SQLWrapper } from 'drizzle-orm'
import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core'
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
    /** It has never been on a listing or a profile, so a form that is not yet saved may be showing it. */
    awaitsUse: boolean('awaits_use').notNull().default(false),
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

/** Files that are being written, and that no other row names yet. One that is still here when it falls due is deleted. */
export const unclaimedFiles = pgTable('unclaimed_files', {
  key: text('key').primaryKey(),
  dueAt: instant('due_at').notNull(),
})

/** When the operator was last told of each way in which the storage fails. */
export const storageAlerts = pgTable('storage_alerts', {
  fault: text('fault', { enum: ['full', 'failing'] }).primaryKey(),
  raisedAt: instant('raised_at').notNull(),
})
