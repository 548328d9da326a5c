import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { ApiError, messageOf } from '@/lib/api/api-error'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'
import { toWireDates, type DayRange } from '@/lib/calendar/day'

export const DATE_CHANGE_FAILED = 'Failed to change date. 👉👈'

/** A refused change refreshes the cart too, since the usual cause is a change made in another tab. */
export function useRefreshCart() {
  const queryClient = useQueryClient()
  return () => queryClient.invalidateQueries({ queryKey: ['cart'] })
}

export function useChangeDates(group: CartGroup) {
  const api = useApi()
  const showAlert = useShowAlert()
  return useMutation({
    mutationFn: (range: DayRange) =>
      api('PATCH /api/cart/{groupId}', {
        params: { groupId: group.id },
        body: toWireDates(range),
      }),
    onSuccess: () => showAlert({ text: 'Date changed!' }),
    onSettled: useRefreshCart(),
  })
}

export function useSetQuantity({ start_date, end_date }: CartGroup, listingId: number) {
  const api = useApi()
  return useMutation({
    mutationFn: (quantity: number) =>
      api('POST /api/cart', { body: { listing_id: listingId, start_date, end_date, quantity } }),
    onSettled: useRefreshCart(),
  })
}

export function useDeleteLine(group: CartGroup, listingId: number) {
  const api = useApi()
  const showAlert = useShowAlert()
  const router = useRouter()
  return useMutation({
    mutationFn: () =>
      api('DELETE /api/cart/{groupId}/{listingId}', { params: { groupId: group.id, listingId } }),
    onSuccess() {
      showAlert({ text: 'Deleted!' })
      const wasLastLine = group.listings.length === 1
      if (wasLastLine) router.refresh()
    },
    onError(error) {
      const isOutage = error instanceof ApiError && error.status === 503
      showAlert({ type: 'error', title: 'Error', text: isOutage ? messageOf(error) : SERVER_ERROR_MESSAGE })
    },
    onSettled: useRefreshCart(),
  })
}
