import { and, eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import { chatMembers } from './tables'

export const isSideOf = (memberId: number, chatId: number) =>
  and(eq(chatMembers.memberId, memberId), eq(chatMembers.chatId, chatId))

export async function requireMembership(db: Database, memberId: number, chatId: number) {
  const [side] = await db.select().from(chatMembers).where(isSideOf(memberId, chatId))
  if (!side) throw notFound('This chat')
}
