import { useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useOpenPopup, useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'

const KEY = ['favourites']

/** The heart changes at once, and changes back if the server refuses. A visitor is asked to log in. */
export function useFavourite(listingId: number) {
  const api = useApi()
  const isMember = useProfile() !== null
  const queryClient = useQueryClient()
  const openPopup = useOpenPopup()
  const showAlert = useShowAlert()
  const { data: ids = [] } = useQuery({
    queryKey: KEY,
    queryFn: () => api('GET /api/favourites'),
    enabled: isMember,
  })
  const isFavourite = ids.includes(listingId)

  async function toggle() {
    if (!isMember) return openPopup({ name: 'login' })
    queryClient.setQueryData(KEY, isFavourite ? ids.filter((id) => id !== listingId) : [listingId, ...ids])
    await api(`${isFavourite ? 'DELETE' : 'POST'} /api/favourites/{listingId}`, {
      params: { listingId },
    }).catch((error: unknown) => showAlert({ type: 'error', text: messageOf(error) }))
    await queryClient.invalidateQueries({ queryKey: KEY })
  }
  return { isFavourite, toggle }
}
