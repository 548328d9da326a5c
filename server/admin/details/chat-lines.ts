import { and, desc, eq } from 'drizzle-orm'
import type { ChatLine } from '@/lib/admin/subject-details'
import { nameForOperator } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { findChatId } from '@/server/messaging'
import { messages } from '@/server/messaging/tables'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'

const PAGE_SIZE = 100

/**
 * What two members wrote to each other, read only for their order or a report. The first page has the latest, and each
 * page is oldest first.
 */
export async function readChatLines({ db }: Runtime, oneId: number, otherId: number, page: number) {
  const chatId = await findChatId(db, oneId, otherId)
  if (!chatId) return pageOf<ChatLine>([], 0, page, PAGE_SIZE)

  const isWritten = and(eq(messages.chatId, chatId), eq(messages.kind, 'text'))
  const latest = await db
    .select({ message: messages, author: members })
    .from(messages)
    .innerJoin(members, eq(members.id, messages.authorId))
    .where(isWritten)
    .orderBy(desc(messages.id))
    .limit(PAGE_SIZE)
    .offset(offsetOf(page, PAGE_SIZE))

  const lines = latest.toReversed().map(({ message, author }): ChatLine => ({
    id: message.id,
    author: nameForOperator(author).name,
    at: message.createdAt.toISOString(),
    text: message.text,
    photoUrl: message.photoId && `/api/admin/chat-photos/${message.photoId}`,
  }))
  return pageOf(lines, await db.$count(messages, isWritten), page, PAGE_SIZE)
}
