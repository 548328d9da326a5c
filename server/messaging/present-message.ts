import type { ChatMessage, ChatPhoto } from '@/lib/api/contracts/messaging'
import { photos } from '@/server/photos/tables'
import type { messages } from './tables'

type StoredPhoto = Omit<ChatPhoto, 'url'>

export const PHOTO_COLUMNS = { id: photos.id, width: photos.width, height: photos.height }

export const presentChatPhoto = (chatId: number, { id, width, height }: StoredPhoto): ChatPhoto => ({
  id,
  url: `/api/chats/${chatId}/photos/${id}`,
  width,
  height,
})

export const presentMessage = (
  message: typeof messages.$inferSelect,
  photo: StoredPhoto | null,
): ChatMessage => ({
  id: message.id,
  chat_id: message.chatId,
  sender_id: message.kind === 'order_note' ? null : message.authorId,
  text: message.text,
  photo: photo && presentChatPhoto(message.chatId, photo),
  order_id: message.orderId,
  order_label: message.orderLabel,
  client_id: message.clientId,
  created_at: message.createdAt.toISOString(),
})
