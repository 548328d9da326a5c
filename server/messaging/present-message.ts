import type { ChatMessage } from '@/lib/api/contracts/messaging'
import type { messages } from './tables'

export const presentMessage = (message: typeof messages.$inferSelect): ChatMessage => ({
  id: message.id,
  chat_id: message.chatId,
  sender_id: message.kind === 'order_note' ? null : message.authorId,
  text: message.text,
  order_id: message.orderId,
  client_id: message.clientId,
  created_at: message.createdAt.toISOString(),
})
