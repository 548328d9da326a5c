import { and, eq, inArray } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { chatMembers, messages } from './tables'

/** Notes about orders stay, as the other member's record. */
export async function eraseMessagesBy(tx: Database, memberId: number) {
  const theirChats = tx
    .select({ id: chatMembers.chatId })
    .from(chatMembers)
    .where(eq(chatMembers.memberId, memberId))
  await tx
    .delete(messages)
    .where(
      and(inArray(messages.chatId, theirChats), eq(messages.authorId, memberId), eq(messages.kind, 'text')),
    )
}
