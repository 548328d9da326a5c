import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { ApiError } from '@/lib/api/api-error'
import type { CalendarSync, SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { CALENDAR_SYNC, CALENDAR_TOO_LARGE, calendarAddressProblem } from '@/lib/calendar-sync/sync'

export function useCalendarSync(initialData: CalendarSync) {
  const api = useApi()
  return useQuery({
    queryKey: ['calendar-sync'],
    queryFn: ({ signal }) => api('GET /api/settings/calendar/sync', { signal }),
    initialData,
    gcTime: 0,
  }).data
}

/** Every change answers with all that the page shows. */
function useSyncChange<Change = void>(mutationFn: (change: Change) => Promise<CalendarSync>) {
  const queryClient = useQueryClient()
  return useSingleMutation({
    mutationFn,
    async onSuccess(sync) {
      await queryClient.cancelQueries({ queryKey: ['calendar-sync'] })
      queryClient.setQueryData(['calendar-sync'], sync)
    },
  })
}

export function useChangeFeed() {
  const api = useApi()
  return useSyncChange((change: 'renew' | 'revoke') =>
    change === 'renew' ? api('POST /api/settings/calendar/feed') : api('DELETE /api/settings/calendar/feed'),
  )
}

export function useAddSource() {
  const api = useApi()
  return useSyncChange((body: SourceChoices & { url?: string; days?: string[]; time_zone: string }) =>
    api('POST /api/settings/calendar/sources', { body }),
  )
}

export function useEditSource(id: number) {
  const api = useApi()
  return useSyncChange((body: SourceChoices) =>
    api('PATCH /api/settings/calendar/sources/{id}', { params: { id }, body }),
  )
}

export function useRemoveSource(id: number) {
  const api = useApi()
  return useSyncChange(() => api('DELETE /api/settings/calendar/sources/{id}', { params: { id } }))
}

export function useRefreshSource(id: number) {
  const api = useApi()
  return useSyncChange(() => api('POST /api/settings/calendar/sources/{id}/refresh', { params: { id } }))
}

export interface PreviewQuestion {
  /** An address or a file. */
  from: string | File
  timeZone: string
}

export function usePreview() {
  const api = useApi()
  return useMutation({
    async mutationFn({ from, timeZone }: PreviewQuestion) {
      const query = { time_zone: timeZone }
      if (typeof from === 'string') {
        const problem = calendarAddressProblem(from)
        if (problem) throw new ApiError(422, problem)
        return api('POST /api/settings/calendar/preview-link', { query, body: { url: from } })
      }
      if (from.size > CALENDAR_SYNC.fileBytes) throw new ApiError(422, CALENDAR_TOO_LARGE)
      return api('POST /api/settings/calendar/preview', { query, files: { file: from } })
    },
  })
}
