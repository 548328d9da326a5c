import { boolean, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { NOTIFICATION_TOPICS } from '@/lib/notification-topics'
import { memberId } from '@/server/accounts/tables'

/** What a member has chosen. Without a row, or with a null, the topic's default holds. */
export const notificationChoices = pgTable(
  'notification_choices',
  {
    memberId: memberId('member_id').notNull(),
    topic: text('topic', { enum: NOTIFICATION_TOPICS }).notNull(),
    email: boolean('email'),
    sms: boolean('sms'),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.topic] })],
)

/** The secret in a member's unsubscribe links. A member may have two, so that first e-mails never wait on each other. */
export const unsubscribeKeys = pgTable(
  'unsubscribe_keys',
  { key: text('key').primaryKey(), memberId: memberId('member_id').notNull() },
  (table) => [index().on(table.memberId)],
)
