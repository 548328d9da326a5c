import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { Payout, PayoutBalance, PayoutFields } from '@/lib/api/contracts/payouts'
import { loadPage } from '@/lib/browser/load-page'
import { SECOND_MS } from '@/lib/calendar/durations'

const WAITING_REFRESH_MS = 10 * SECOND_MS

/** Stripe sends the owner back with no verdict, so it is asked for on arrival. */
export function usePayout(initialData: Payout | null) {
  const api = useApi()
  return useQuery({
    queryKey: ['payout'],
    async queryFn() {
      const [payout] = await api('GET /api/settings/payouts')
      return payout ? api('POST /api/settings/payouts/{id}/check', { params: { id: payout.id } }) : null
    },
    initialData,
    staleTime: 0,
    refetchInterval: ({ state }) => state.data?.status === 'pending' && WAITING_REFRESH_MS,
  }).data
}

export function usePayoutBalance(initialData: PayoutBalance, isActive: boolean) {
  const api = useApi()
  return useQuery({
    queryKey: ['payout-balance'],
    queryFn: () => api('GET /api/settings/payouts/balance'),
    initialData,
    staleTime: 0,
    refetchInterval: ({ state }) => isActive && Boolean(state.data?.owed) && WAITING_REFRESH_MS,
  }).data
}

function useShowPayout() {
  const queryClient = useQueryClient()
  return async (payout: Payout | null) => {
    await queryClient.cancelQueries({ queryKey: ['payout'] })
    queryClient.setQueryData(['payout'], payout)
  }
}

export function useSavePayout(id: number | undefined) {
  const api = useApi()
  const showPayout = useShowPayout()
  return useSingleMutation({
    mutationFn: (body: PayoutFields) =>
      id === undefined
        ? api('POST /api/settings/payouts', { body })
        : api('POST /api/settings/payouts/{id}', { params: { id }, body }),
    onSuccess: (payout) => showPayout(payout),
  })
}

export function useDeletePayout(id: number) {
  const api = useApi()
  const showAlert = useShowAlert()
  const showPayout = useShowPayout()
  return useMutation({
    mutationFn: () => api('DELETE /api/settings/payouts/{id}', { params: { id } }),
    async onSuccess() {
      showAlert({ text: 'Payout deleted!' })
      await showPayout(null)
    },
  })
}

export function useGoToStripe(id: number) {
  const api = useApi()
  const showAlert = useShowAlert()
  return useMutation({
    mutationFn: () => api('POST /api/settings/payouts/{id}/link', { params: { id } }),
    onSuccess: ({ url }) => loadPage(url),
    onError: (error) => void showAlert({ type: 'error', text: messageOf(error) }),
  })
}
