import { useQuery } from '@tanstack/react-query'
import { useApi, useProfile } from '@/hooks/ui/app-context'
import type { CartGroup } from '@/lib/api/contracts/cart'

export function useCart(initialData?: CartGroup[]) {
  const api = useApi()
  return useQuery({
    queryKey: ['cart'],
    queryFn: ({ signal }) => api('GET /api/cart', { signal }),
    enabled: useProfile() !== null,
    initialData,
    // The header's badge may have made the query already, and then initial data misses the first render.
    placeholderData: initialData,
  })
}
