import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import type { NewReview } from '@/lib/api/contracts/reviews'

export function useOrderReviews(orderId: string) {
  const api = useApi()
  return useQuery({
    queryKey: ['order-reviews', orderId],
    queryFn: ({ signal }) => api('GET /api/orders/{orderId}/review', { params: { orderId }, signal }),
  })
}

/** A callback given to `mutate` would be skipped, since the answer takes the form off the screen. */
export function useWriteReview(orderId: string, onSent: () => void) {
  const api = useApi()
  const queryClient = useQueryClient()
  return useSingleMutation({
    mutationFn: (body: NewReview) => api('POST /api/orders/{orderId}/review', { params: { orderId }, body }),
    onSuccess(state) {
      onSent()
      queryClient.setQueryData(['order-reviews', orderId], state)
    },
  })
}
