import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useCart } from '@/hooks/cart/use-cart'
import { useApp, useProfile } from '@/hooks/ui/app-context'

/** Keeps the cart and counters stores filled. A failed call leaves the last numbers standing. */
export function useBadgeFeed() {
  const { api, stores } = useApp()
  const isMember = useProfile() !== null
  const { data: cart } = useCart()
  const { data: counts } = useQuery({
    queryKey: ['counts'],
    queryFn: ({ signal }) => api('GET /api/settings/notification/count', { signal }),
    enabled: isMember,
  })

  useEffect(() => {
    stores.cart.getState().setGroupCount(isMember && cart ? cart.length : 0)
    stores.counters.getState().setCounts(isMember ? counts : undefined)
  }, [stores, isMember, cart, counts])
}
