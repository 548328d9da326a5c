import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { ChatMessage } from '@/lib/api/contracts/messaging'
import { threadOf, withEarlierPage, withLatestPage, type Thread } from '@/lib/messaging/chat'
import { threadKey } from './query-keys'

const RETRIES = 3

/** A refetch asks for the latest page alone, however far back the member has read. */
export function useThread(chatId: number, latestPage: ChatMessage[]) {
  const api = useApi()
  const queryClient = useQueryClient()
  const queryKey = threadKey(chatId)
  const params = { id: chatId }

  const {
    data: thread,
    isError: hasFailed,
    refetch,
  } = useQuery({
    queryKey,
    async queryFn({ signal }) {
      const page = await api('GET /api/chats/{id}/messages', { params, query: {}, signal })
      return withLatestPage(queryClient.getQueryData<Thread>(queryKey) ?? threadOf(page), page)
    },
    initialData: threadOf(latestPage),
    gcTime: 0,
    retry: RETRIES,
  })

  const loadEarlier = useMutation({
    mutationFn: () =>
      api('GET /api/chats/{id}/messages', { params, query: { before: thread.messages[0]?.id } }),
    onSuccess: (page) =>
      queryClient.setQueryData<Thread>(queryKey, (held) => held && withEarlierPage(held, page)),
    networkMode: 'always',
  })

  return { ...thread, hasFailed, tryAgain: () => void refetch(), loadEarlier }
}
