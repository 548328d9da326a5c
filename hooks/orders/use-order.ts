import { useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { Order } from '@/lib/api/contracts/orders'
import { SECOND_MS } from '@/lib/calendar/durations'

const REFRESH_MS = 30 * SECOND_MS

/** How often to ask while a card is being charged. */
export const CHARGE_POLL_MS = SECOND_MS

/** Cached as a list of one, so that whatever updates an order in the lists updates its page too. */
export function useOrder(initialOrder: Order) {
  const api = useApi()
  const orderId = initialOrder.order_id
  const { data } = useQuery({
    queryKey: ['orders', 'by-order', orderId],
    queryFn: async () => ({
      items: await api('GET /api/rentals/by-order/{orderId}', { params: { orderId } }),
    }),
    initialData: { items: [initialOrder] },
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.items[0]?.date_change?.status === 'charging' ? CHARGE_POLL_MS : REFRESH_MS,
  })
  return data.items[0] ?? initialOrder
}
