import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { OwnerCalendar } from '@/lib/api/contracts/calendar'
import { fromWireDay, toWireDates, toWireDay, type Day, type DayRange } from '@/lib/calendar/day'
import type { Month } from '@/lib/calendar/grid'

/** While another month loads, the one before it stays on show. */
export function useOwnerCalendar(month: Month, initial: OwnerCalendar) {
  const api = useApi()
  return useQuery({
    queryKey: ['owner-calendar', month],
    queryFn: ({ signal }) => api('GET /api/settings/calendar', { query: { month }, signal }),
    initialData: month === initial.month ? initial : undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
}

/** It is pending until the calendar shows the change. */
function useCalendarChange<Change>(mutationFn: (change: Change) => Promise<unknown>) {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['owner-calendar'] }),
  })
}

export function useChangeHoliday() {
  const api = useApi()
  return useCalendarChange(({ range, isAway }: { range: DayRange; isAway: boolean }) =>
    isAway
      ? api('POST /api/settings/holidays', { body: toWireDates(range) })
      : api('DELETE /api/settings/holidays', { query: toWireDates(range) }),
  )
}

export function useChangeBlockedDays(id: number) {
  const api = useApi()
  return useCalendarChange(({ block = [], free = [] }: { block?: Day[]; free?: Day[] }) =>
    api('PATCH /api/settings/calendar/listings/{id}', {
      params: { id },
      body: { block: block.map(toWireDay), free: free.map(toWireDay) },
    }),
  )
}

/** Fetches a listing's blocked days in every month, when asked. */
export function useLoadBlockedDays(id: number) {
  const api = useApi()
  return useMutation({
    async mutationFn() {
      const { blocked_days } = await api('GET /api/settings/calendar/listings/{id}', { params: { id } })
      return blocked_days.map(fromWireDay)
    },
  })
}
