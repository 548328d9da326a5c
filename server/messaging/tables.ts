import { sql } from 'drizzle-orm'
import { check, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core'
import { memberId } from '@/server/accounts/tables'
import { photos } from '@/server/photos/tables'
import { instant, serialId } from '@/server/platform/database/columns'

/** The pair is stored in order of id, so that the unique key allows it one chat. */
export const chats = pgTable(
  'chats',
  {
    id: serialId(),
    lowerMemberId: memberId('lower_member_id').notNull(),
    higherMemberId: memberId('higher_member_id').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    unique().on(table.lowerMemberId, table.higherMemberId),
    check('chats_pair_in_order', sql`${table.lowerMemberId} < ${table.higherMemberId}`),
  ],
)

const chatId = () =>
  integer('chat_id')
    .notNull()
    .references(() => chats.id)

/** Each member's own side of a chat. */
export const chatMembers = pgTable(
  'chat_members',
  {
    memberId: memberId('member_id').notNull(),
    chatId: chatId(),
    lastReadMessageId: integer('last_read_message_id').notNull().default(0),
    /** Set when this member asked for the chat, which lists it for them before anything is written. */
    startedAt: instant('started_at'),
    /** Set while this member blocks the other. */
    blockedAt: instant('blocked_at'),
    /** When the other wrote the oldest message still unread. */
    unreadSince: instant('unread_since'),
    /** Null once the reminder has gone, so that a run of unread messages gets only one. */
    remindAt: instant('remind_at'),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.chatId] }),
    index().on(table.chatId),
    index()
      .on(table.remindAt)
      .where(sql`${table.remindAt} is not null`),
  ],
)

export const messages = pgTable(
  'messages',
  {
    id: serialId(),
    chatId: chatId(),
    kind: text('kind', { enum: ['text', 'order_note'] }).notNull(),
    /** Who wrote the text or caused the note. Null when neither member did, as when a request expires. */
    authorId: memberId('author_id'),
    text: text('text').notNull(),
    /** No foreign key, because orders depends on this feature. */
    orderId: uuid('order_id'),
    /** Names the order on its note's card. */
    orderLabel: text('order_label'),
    photoId: uuid('photo_id').references(() => photos.id),
    /** Chosen by the sender, so that sending again after a lost answer stores nothing new. */
    clientId: text('client_id'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    index().on(table.chatId, table.id),
    index()
      .on(table.photoId)
      .where(sql`${table.photoId} is not null`),
    unique().on(table.chatId, table.authorId, table.clientId),
  ],
)
