import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { SECOND_MS } from '@/lib/calendar/durations'

const CLOCK_REFRESH_MS = 20 * SECOND_MS

export function useDemoClock(initialData: { now: string }) {
  const api = useApi()
  const queryClient = useQueryClient()
  const { data } = useQuery({
    queryKey: ['demo-clock'],
    queryFn: () => api('GET /api/demo/clock'),
    initialData,
    staleTime: CLOCK_REFRESH_MS,
    refetchInterval: CLOCK_REFRESH_MS,
  })
  const advance = useSingleMutation({
    mutationFn: (hours: number) => api('POST /api/demo/clock', { body: { advance_hours: hours } }),
    onSuccess(time) {
      // Whatever fell due may have changed anything on the page.
      void queryClient.invalidateQueries({ predicate: (query) => query.queryKey[0] !== 'demo-clock' })
      queryClient.setQueryData(['demo-clock'], time)
    },
  })
  return { now: data.now, advance }
}
