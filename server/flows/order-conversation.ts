import { and, desc, eq } from 'drizzle-orm'
import type { Conversation, OrderRecord } from '@/lib/orders/documents/order-record'
import { messages } from '@/server/messaging/tables'
import type { Runtime } from '@/server/platform/runtime'

const MOST_MESSAGES = 500

/** What the parties wrote to each other. A pair has one chat, so it may touch on their other rentals. */
export async function readConversation({ db }: Runtime, { order }: OrderRecord): Promise<Conversation> {
  const isWritten = and(eq(messages.chatId, order.chat_id), eq(messages.kind, 'text'))
  const latest = await db
    .select()
    .from(messages)
    .where(isWritten)
    .orderBy(desc(messages.id))
    .limit(MOST_MESSAGES)
  return {
    messages: latest.toReversed().map(({ authorId, createdAt, text, photoId }) => ({
      by: authorId === order.tenant.id ? 'renter' : 'owner',
      at: createdAt.toISOString(),
      text: photoId ? `[Photo] ${text}`.trim() : text,
    })),
    omitted: (await db.$count(messages, isWritten)) - latest.length,
  }
}
