import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useOpenPopup, useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'

/** The heart changes at once, and changes back if the server refuses. A visitor is asked to log in. */
export function useFavourite(listingId: number) {
  const api = useApi()
  const isMember = useProfile() !== null
  const queryClient = useQueryClient()
  const openPopup = useOpenPopup()
  const showAlert = useShowAlert()
  const { data: ids = [] } = useQuery({
    queryKey: ['favourites'],
    queryFn: () => api('GET /api/favourites'),
    enabled: isMember,
  })
  const isFavourite = ids.includes(listingId)

  const { mutate } = useMutation({
    // Quick presses reach the server in the order that they were made.
    scope: { id: `favourite ${listingId}` },
    mutationFn: (isWanted: boolean) =>
      api(`${isWanted ? 'POST' : 'DELETE'} /api/favourites/{listingId}`, { params: { listingId } }),
    onMutate: (isWanted) =>
      queryClient.setQueryData(
        ['favourites'],
        isWanted ? [listingId, ...ids] : ids.filter((id) => id !== listingId),
      ),
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ['favourites'] }),
  })
  return { isFavourite, toggle: () => (isMember ? mutate(!isFavourite) : openPopup({ name: 'login' })) }
}
