import { and, desc, eq } from 'drizzle-orm'
import type { ChatLine } from '@/lib/console-files'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { findChatId } from '@/server/messaging'
import { messages } from '@/server/messaging/tables'
import type { Runtime } from '@/server/platform/runtime'

const MOST_LINES = 100

/** The latest that two members wrote to each other, oldest first. It is read only for their order or a report. */
export async function readChatLines({ db }: Runtime, oneId: number, otherId: number) {
  const chatId = await findChatId(db, oneId, otherId)
  if (!chatId) return { lines: [], omitted: 0 }

  const isWritten = and(eq(messages.chatId, chatId), eq(messages.kind, 'text'))
  const latest = await db
    .select({ message: messages, author: members })
    .from(messages)
    .innerJoin(members, eq(members.id, messages.authorId))
    .where(isWritten)
    .orderBy(desc(messages.id))
    .limit(MOST_LINES)

  const lines = latest.toReversed().map(({ message, author }): ChatLine => ({
    id: message.id,
    author: nameForOperator(author).name,
    at: message.createdAt.toISOString(),
    text: message.text,
    photoUrl: message.photoId && `/api/admin/chat-photos/${message.photoId}`,
  }))
  return { lines, omitted: (await db.$count(messages, isWritten)) - lines.length }
}
