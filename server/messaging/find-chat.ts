import { and, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { chats } from './tables'

export const isChatOf = (memberA: number, memberB: number) =>
  and(
    eq(chats.lowerMemberId, Math.min(memberA, memberB)),
    eq(chats.higherMemberId, Math.max(memberA, memberB)),
  )

/** The id of the pair's chat, without making one. */
export async function findChatId(db: Database, memberA: number, memberB: number) {
  const [chat] = await db.select({ id: chats.id }).from(chats).where(isChatOf(memberA, memberB))
  return chat?.id ?? null
}
