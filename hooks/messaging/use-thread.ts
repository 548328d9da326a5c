import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { ChatMessage } from '@/lib/api/contracts/messaging'
import { threadOf, withEarlierPage, withLatestPage, type Thread } from '@/lib/messaging/chat'

const RETRIES = 3

/** A refetch asks for the latest page alone, however far back the member has read. */
export function useThread(chatId: number, latestPage: ChatMessage[]) {
  const api = useApi()
  const queryClient = useQueryClient()
  const params = { id: chatId }

  const {
    data: thread,
    isError: hasFailed,
    refetch,
  } = useQuery({
    queryKey: ['thread', chatId],
    async queryFn({ signal }) {
      const page = await api('GET /api/chats/{id}/messages', { params, query: {}, signal })
      return withLatestPage(queryClient.getQueryData<Thread>(['thread', chatId]) ?? threadOf(page), page)
    },
    initialData: threadOf(latestPage),
    gcTime: 0,
    retry: RETRIES,
  })

  const loadEarlier = useMutation({
    mutationFn: () =>
      api('GET /api/chats/{id}/messages', { params, query: { before: thread.messages[0]?.id } }),
    onSuccess: (page) =>
      queryClient.setQueryData<Thread>(['thread', chatId], (held) => held && withEarlierPage(held, page)),
  })

  return { ...thread, hasFailed, tryAgain: () => void refetch(), loadEarlier }
}
