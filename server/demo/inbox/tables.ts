import { index, pgTable, text } from 'drizzle-orm/pg-core'
import { instant, serialId } from '@/server/platform/database/columns'

export const inboxMessages = pgTable(
  'demo_inbox_messages',
  {
    id: serialId(),
    channel: text('channel', { enum: ['email', 'sms'] }).notNull(),
    recipient: text('recipient').notNull(),
    subject: text('subject').notNull(),
    text: text('text').notNull(),
    code: text('code'),
    sentAt: instant('sent_at').notNull(),
  },
  (table) => [index().on(table.recipient)],
)
