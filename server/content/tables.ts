import { pgTable, text } from 'drizzle-orm/pg-core'
import { instant, serialId } from '@/server/platform/database/columns'

export const contactMessages = pgTable('contact_messages', {
  id: serialId(),
  name: text('name').notNull(),
  /** As typed by the sender, who need not be a member and has not proved it. */
  email: text('email').notNull(),
  message: text('message').notNull(),
  createdAt: instant('created_at').notNull(),
})
