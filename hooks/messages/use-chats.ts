import { useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/app-context'
import type { Chat } from '@/lib/api/contracts/messaging'
import { CHAT_POLL_MS } from '@/lib/chat'

export const CHATS_KEY = ['chats']

export function useChats(initialData: Chat[]) {
  const api = useApi()
  return useQuery({
    queryKey: CHATS_KEY,
    queryFn: ({ signal }) => api('GET /api/chats', { signal }),
    initialData,
    refetchInterval: CHAT_POLL_MS,
  }).data
}
