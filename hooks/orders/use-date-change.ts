import { skipToken, useMutation, useQuery } from '@tanstack/react-query'
import { useGroupCalendar } from '@/hooks/cart/use-group-calendar'
import { useApi } from '@/hooks/ui/app-context'
import type { Order } from '@/lib/api/contracts/orders'
import { addDays, eachDay, toWireDay, wireRange, type Day } from '@/lib/calendar/day'
import { useAlertAndRefresh, useOrderChange, useRefreshOrders } from './use-order-change'

const ANSWER_CALLS = {
  agree: 'POST /api/orders/{orderId}/date-changes/{changeId}/agree',
  reject: 'POST /api/orders/{orderId}/date-changes/{changeId}/reject',
  withdraw: 'POST /api/orders/{orderId}/date-changes/{changeId}/withdraw',
} as const

/** The days on which an order cannot be returned. The server has the last word, in its quote. */
export function useReturnCalendar(order: Order) {
  const { rules, isLoading } = useGroupCalendar({ ...order, restrictions: [], held_until: null })
  const { start, end } = wireRange(order)
  // The public calendar counts this order's own units, which overdue gear holds until tomorrow.
  const lastOwnDay = order.is_overdue ? addDays(rules.today, 1) : end
  const booked = [...rules.blocked].filter((day) => day > lastOwnDay)
  const beforePickup = eachDay({ start: rules.today, end: addDays(start, -1) })
  return { rules: { ...rules, blocked: new Set([...beforePickup, ...booked]) }, isLoading }
}

export function useDateChangeQuote(orderId: string, returnDay: Day | null) {
  const api = useApi()
  return useQuery({
    queryKey: ['date-change-quote', orderId, returnDay],
    queryFn: returnDay
      ? () =>
          api('GET /api/orders/{orderId}/date-changes/preview', {
            params: { orderId },
            query: { end_date: toWireDay(returnDay) },
          })
      : skipToken,
    gcTime: 0,
  })
}

export function useProposeDate(orderId: string) {
  const api = useApi()
  return useOrderChange((body: { end_date: string; message: string }) =>
    api('POST /api/orders/{orderId}/date-changes', { params: { orderId }, body }),
  )
}

export function useAnswerDateChange(orderId: string, changeId: string) {
  const api = useApi()
  return useMutation({
    mutationFn: (answer: keyof typeof ANSWER_CALLS) =>
      api(ANSWER_CALLS[answer], { params: { orderId, changeId }, body: {} }),
    onSuccess: useRefreshOrders(),
    onError: useAlertAndRefresh(),
  })
}
