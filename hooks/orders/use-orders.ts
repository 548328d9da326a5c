import { useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import type { Order } from '@/lib/api/contracts/orders'
import type { Page } from '@/lib/api/envelope'
import type { OwnerTab, RenterTab } from '@/lib/orders/tabs'

export type OrderView = { page: number } & (
  { role: 'renter'; tab: RenterTab } | { role: 'owner'; tab: OwnerTab }
)

export function useOrders({ role, tab, page }: OrderView, initialData: Page<Order>) {
  const api = useApi()
  return useQuery({
    queryKey: ['orders', role, tab, page],
    queryFn: () =>
      role === 'owner'
        ? api('GET /api/rentals/lessor', { query: { status: tab, page } })
        : api('GET /api/rentals/tenant', { query: { status: tab, page } }),
    initialData,
    // Each visit to a tab brings a fresh page from the server, which a kept copy would hide.
    gcTime: 0,
  }).data
}
