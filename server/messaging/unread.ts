import { and, count, eq, gt, sql } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { broadcast } from '@/server/platform/realtime'
import type { Runtime } from '@/server/platform/runtime'
import { chatMembers, messages } from './tables'

/** Joins a member's side of a chat to what they have not read in it. */
export const isUnread = and(
  eq(messages.chatId, chatMembers.chatId),
  gt(messages.id, chatMembers.lastReadMessageId),
  sql`${messages.authorId} is distinct from ${chatMembers.memberId}`,
)

/** Only chats that have something unread. */
export async function unreadCounts(db: Database, memberId: number) {
  return db
    .select({ chat_id: chatMembers.chatId, messages: count() })
    .from(chatMembers)
    .innerJoin(messages, isUnread)
    .where(eq(chatMembers.memberId, memberId))
    .groupBy(chatMembers.chatId)
    .orderBy(chatMembers.chatId)
}

/** Events carry these totals rather than steps, so that one heard twice or missed leaves no counter wrong. */
export const unreadOfBoth = (db: Database, chatId: number) =>
  db
    .select({ memberId: chatMembers.memberId, unread: count(messages.id) })
    .from(chatMembers)
    .leftJoin(messages, isUnread)
    .where(eq(chatMembers.chatId, chatId))
    .groupBy(chatMembers.memberId)

export async function broadcastChatChange(runtime: Runtime, tx: Database, chatId: number) {
  for (const { memberId, unread } of await unreadOfBoth(tx, chatId)) {
    await broadcast(runtime, tx, memberId, 'chat', { chat_id: chatId, unread })
  }
}
