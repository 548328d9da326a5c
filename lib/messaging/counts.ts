import type { Counts } from '@/lib/api/contracts/site'

/** The total is added up afresh, so it cannot drift from its parts or fall below zero. */
export function withUnread(counts: Counts, chatId: number, unread: number): Counts {
  const others = counts.chat_ids.filter((chat) => chat.chat_id !== chatId)
  const chats = unread > 0 ? [...others, { chat_id: chatId, messages: unread }] : others
  return { ...counts, chat_ids: chats, messages: chats.reduce((sum, chat) => sum + chat.messages, 0) }
}
