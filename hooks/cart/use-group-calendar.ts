import { useQueries } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { eachDay, fromWireDay, wireRange } from '@/lib/calendar/day'
import type { CalendarRules } from '@/lib/calendar/day-status'

type Rental = Pick<CartGroup, 'start_date' | 'end_date' | 'today' | 'restrictions' | 'held_until'> & {
  listings: { id: number; quantity: number }[]
}

/** The calendar for a whole group: a day is blocked when any one of its lines cannot be had. */
export function useGroupCalendar(group: Rental) {
  const api = useApi()
  const lines = useQueries({
    queries: group.listings.map(({ id, quantity }) => ({
      queryKey: ['cart-availability', id, quantity],
      queryFn: () =>
        api('GET /api/products/{key}/availability', { params: { key: `${id}` }, query: { quantity } }),
      gcTime: 0,
    })),
  })

  const blocked = new Set(lines.flatMap(({ data }) => data?.unavailable_days.map(fromWireDay) ?? []))
  // The public calendar counts this group's own hold, which changing the dates gives up.
  if (group.held_until) for (const day of eachDay(wireRange(group))) blocked.delete(day)

  const rules: CalendarRules = { today: fromWireDay(group.today), blocked, restrictions: group.restrictions }
  return {
    rules,
    isLoading: lines.some((line) => line.isPending),
    isIncomplete: lines.some((line) => line.isError),
  }
}
