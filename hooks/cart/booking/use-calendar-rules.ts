import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { Availability, PublicListing } from '@/lib/api/contracts/listings'
import { fromWireDay } from '@/lib/calendar/day'
import type { CalendarRules } from '@/lib/calendar/day-status'
import { MINUTE_MS } from '@/lib/calendar/durations'

const FRESH_MS = MINUTE_MS

/** What the page was rendered with. */
export interface InitialAvailability {
  quantity: number
  availability: Availability
}

/** The days on which that many units can be rented. */
export function useCalendarRules(listing: PublicListing, quantity: number, initial: InitialAvailability) {
  const api = useApi()
  const { data = initial.availability, refetch } = useQuery({
    queryKey: ['availability', listing.id, quantity],
    queryFn: () =>
      api('GET /api/products/{key}/availability', {
        params: { key: String(listing.id) },
        query: { quantity },
      }),
    initialData: quantity === initial.quantity ? initial.availability : undefined,
    placeholderData: keepPreviousData,
    staleTime: FRESH_MS,
    // A page opened again brings newer days than any kept from the last visit.
    gcTime: 0,
  })

  const rules: CalendarRules = {
    today: fromWireDay(data.today),
    blocked: new Set(data.unavailable_days.map(fromWireDay)),
    restrictions: listing.restrictions,
  }
  return { rules, refresh: refetch }
}
