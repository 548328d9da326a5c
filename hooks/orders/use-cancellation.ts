import { useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'

/** The refund, were the reader to cancel now. */
export function useCancellation(orderId: string) {
  const api = useApi()
  return useQuery({
    queryKey: ['cancellation', orderId],
    queryFn: () => api('GET /api/orders/{orderId}/cancellation', { params: { orderId } }),
    gcTime: 0,
  })
}
