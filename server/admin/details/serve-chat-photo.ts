import { and, eq, exists, or, type AnyColumn } from 'drizzle-orm'
import { chats, messages } from '@/server/messaging/tables'
import { orders } from '@/server/orders/tables'
import { servePrivatePhoto } from '@/server/photos'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { reports } from '../tables'

/** A chat is the operator's business only once its members have an order, or one has reported the other. */
export async function serveChatPhotoToOperator(runtime: Runtime, photoId: string, width?: number) {
  const { db } = runtime
  const isInChat = (id: AnyColumn) => or(eq(id, chats.lowerMemberId), eq(id, chats.higherMemberId))
  const itsOrders = db
    .select({ id: orders.id })
    .from(orders)
    .where(and(isInChat(orders.renterId), eq(orders.chatId, chats.id)))
  const itsReports = db
    .select({ id: reports.id })
    .from(reports)
    .where(and(eq(reports.subject, 'member'), isInChat(reports.reporterId), isInChat(reports.authorId)))

  const [shared] = await db
    .select({ id: messages.id })
    .from(messages)
    .innerJoin(chats, eq(chats.id, messages.chatId))
    .where(and(eq(messages.photoId, photoId), or(exists(itsOrders), exists(itsReports))))
  if (!shared) throw notFound('This photo')
  return servePrivatePhoto(runtime, photoId, width)
}
