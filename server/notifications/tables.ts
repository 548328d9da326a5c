import { boolean, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { NOTIFICATION_TOPICS } from '@/lib/notifications/notification-topics'
import { memberId } from '@/server/accounts/tables'
import { instant, serialId } from '@/server/platform/database/columns'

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

/** Text messages that wait for their member's morning. */
export const heldTexts = pgTable(
  'held_texts',
  {
    id: serialId(),
    memberId: memberId('member_id').notNull(),
    topic: text('topic', { enum: NOTIFICATION_TOPICS }),
    text: text('text').notNull(),
    staleKey: text('stale_key'),
    dueAt: instant('due_at').notNull(),
  },
  (table) => [index().on(table.dueAt), index().on(table.staleKey)],
)
