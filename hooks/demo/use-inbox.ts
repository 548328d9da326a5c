import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { SECOND_MS } from '@/lib/calendar/durations'

const INBOX_REFRESH_MS = 3 * SECOND_MS

/** Everyone's messages when `to` is empty. */
export function useInbox(to: string) {
  const api = useApi()
  return useQuery({
    queryKey: ['demo-inbox', to],
    queryFn: ({ signal }) => api('GET /api/demo/inbox', { query: { to: to || undefined }, signal }),
    refetchInterval: INBOX_REFRESH_MS,
    placeholderData: keepPreviousData,
  })
}
