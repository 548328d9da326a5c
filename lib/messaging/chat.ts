import type { ChatMessage } from '@/lib/api/contracts/messaging'
import { MINUTE_MS } from '@/lib/calendar/durations'

/** A shorter page tells the browser that it has reached the start of a chat. */
export const MESSAGES_PER_PAGE = 50

export const CHAT_SEARCH_LENGTH = 100

export const UNREAD_REMINDER_MS = 10 * MINUTE_MS

export const PHOTOS_AT_A_TIME = 10

/** The part of a chat that the browser holds, oldest first. */
export interface Thread {
  messages: ChatMessage[]
  hasEarlier: boolean
}

const isFull = (page: ChatMessage[]) => page.length >= MESSAGES_PER_PAGE

export const threadOf = (latestPage: ChatMessage[]): Thread => ({
  messages: latestPage,
  hasEarlier: isFull(latestPage),
})

export function withMessages(thread: Thread, added: ChatMessage[]): Thread {
  const byId = new Map([...thread.messages, ...added].map((message) => [message.id, message]))
  return { ...thread, messages: [...byId.values()].sort((a, b) => a.id - b.id) }
}

export const withEarlierPage = (thread: Thread, page: ChatMessage[]): Thread => ({
  ...withMessages(thread, page),
  hasEarlier: isFull(page),
})

/** After more than a page of new messages, the thread starts afresh rather than hide a gap. */
export function withLatestPage(thread: Thread, page: ChatMessage[]): Thread {
  const joinsUp = !isFull(page) || thread.messages.some(({ id }) => id === page[0]?.id)
  return joinsUp ? withMessages(thread, page) : threadOf(page)
}
