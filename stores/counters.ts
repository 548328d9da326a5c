import { createStore } from 'zustand/vanilla'
import type { Counts } from '@/lib/api/contracts/site'

interface Counters {
  rentalsActiveCount: number
  lendingsPendingCount: number
  messagesCount: number
  /** Unread messages by chat id. */
  messagesCountChat: Record<number, number>
}

interface CountersState extends Counters {
  /** Without counts, as for a visitor, every counter is zero. */
  setCounts: (counts?: Counts) => void
}

const countersFrom = (counts?: Counts): Counters => ({
  rentalsActiveCount: counts?.accepted ?? 0,
  lendingsPendingCount: counts?.pending ?? 0,
  messagesCount: counts?.messages ?? 0,
  messagesCountChat: Object.fromEntries(counts?.chat_ids.map((chat) => [chat.chat_id, chat.messages]) ?? []),
})

export const createCountersStore = () =>
  createStore<CountersState>((set) => ({
    ...countersFrom(),
    setCounts: (counts) => set(countersFrom(counts)),
  }))
