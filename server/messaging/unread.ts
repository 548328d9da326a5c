import { and, count, eq, gt, lte, max, sql } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { isSideOf, requireMembership } from './membership'
import { chatMembers, messages } from './tables'

/** Only chats that have something unread. */
export async function unreadCounts(db: Database, memberId: number) {
  return db
    .select({ chat_id: chatMembers.chatId, messages: count() })
    .from(chatMembers)
    .innerJoin(
      messages,
      and(eq(messages.chatId, chatMembers.chatId), gt(messages.id, chatMembers.lastReadMessageId)),
    )
    .where(and(eq(chatMembers.memberId, memberId), sql`${messages.authorId} is distinct from ${memberId}`))
    .groupBy(chatMembers.chatId)
    .orderBy(chatMembers.chatId)
}

/** The mark never moves back, and never past the last message that exists. */
export async function markChatRead({ db }: Runtime, member: Member, chatId: number, upTo?: number) {
  await requireMembership(db, member.id, chatId)
  const lastSeen = db
    .select({ id: max(messages.id) })
    .from(messages)
    .where(and(eq(messages.chatId, chatId), upTo === undefined ? undefined : lte(messages.id, upTo)))
  await db
    .update(chatMembers)
    .set({ lastReadMessageId: sql`greatest(${chatMembers.lastReadMessageId}, ${lastSeen})` })
    .where(isSideOf(member.id, chatId))
}
