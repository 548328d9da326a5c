import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { chatMembers, messages } from './tables'

/** A note about an order keeps its first line, as the other member's record. The rest quotes whoever caused it. */
export async function eraseMessagesBy(tx: Database, memberId: number) {
  const theirChats = tx
    .select({ id: chatMembers.chatId })
    .from(chatMembers)
    .where(eq(chatMembers.memberId, memberId))
  const isTheirs = and(inArray(messages.chatId, theirChats), eq(messages.authorId, memberId))
  await tx.delete(messages).where(and(isTheirs, eq(messages.kind, 'text')))
  await tx
    .update(messages)
    .set({ text: sql`split_part(${messages.text}, chr(10), 1)` })
    .where(isTheirs)
}
