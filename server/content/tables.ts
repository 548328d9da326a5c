import { boolean, date, integer, jsonb, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { Article } from '@/lib/content/article'
import { instant, serialId } from '@/server/platform/database/columns'

export const contactMessages = pgTable(
  'contact_messages',
  {
    id: serialId(),
    name: text('name').notNull(),
    /** As typed by the sender, who need not be a member and has not proved it. */
    email: text('email').notNull(),
    message: text('message').notNull(),
    createdAt: instant('created_at').notNull(),
    /** When an operator took it out of the queue. */
    handledAt: instant('handled_at'),
  },
  (table) => [index().on(table.handledAt, table.createdAt)],
)

/** The operator's posts and pages. A row stands in for the shipped file of the same slug, if there is one. */
export const articles = pgTable(
  'articles',
  {
    kind: text('kind', { enum: ['post', 'page'] }).notNull(),
    slug: text('slug').notNull(),
    /** Null while the words are the shipped file's, so that they go on following upgrades. */
    words: jsonb('words').$type<Omit<Article, 'slug'>>(),
    isPublished: boolean('is_published').notNull(),
    /** The first time only, so that publishing again does not make a post new. */
    publishedOn: date('published_on'),
    /** Rises with each save. What has never been saved counts as 0. */
    version: integer('version').notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.slug] })],
)

/** One row at most, which stands in for the shipped banner. */
export const banners = pgTable('banners', {
  id: integer('id').primaryKey(),
  message: text('message').notNull(),
  slug: text('slug').notNull(),
  isShown: boolean('is_shown').notNull(),
  version: integer('version').notNull(),
})
