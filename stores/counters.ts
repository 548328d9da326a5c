import { createStore } from 'zustand/vanilla'
import type { Counts } from '@/lib/api/contracts/site'

interface Counters {
  rentalsActiveCount: number
  lendingsPendingCount: number
  messagesCount: number
  /** Unread messages by chat id. */
  messagesCountChat: Record<number, number>
  counts?: Counts
  /** The chat on screen, whose messages raise no count. */
  activeChatId?: number
}

interface CountersState extends Counters {
  /** Without counts, as for a visitor, every counter is zero. */
  setCounts: (counts?: Counts) => void
  setActiveChat: (chatId?: number) => void
}

function countersFrom(counts?: Counts, activeChatId?: number): Counters {
  const messagesCountChat: Counters['messagesCountChat'] = {}
  let messagesCount = counts?.messages ?? 0
  for (const { chat_id: id, messages } of counts?.chat_ids ?? []) {
    if (id === activeChatId) messagesCount = Math.max(0, messagesCount - messages)
    else messagesCountChat[id] = messages
  }
  return {
    rentalsActiveCount: counts?.accepted ?? 0,
    lendingsPendingCount: counts?.pending ?? 0,
    messagesCount,
    messagesCountChat,
    counts,
    activeChatId,
  }
}

export const createCountersStore = () =>
  createStore<CountersState>((set) => ({
    ...countersFrom(),
    setCounts: (counts) => set(({ activeChatId }) => countersFrom(counts, activeChatId)),
    setActiveChat: (chatId) => set(({ counts }) => countersFrom(counts, chatId)),
  }))
