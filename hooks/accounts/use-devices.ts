import { useInfiniteQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { messageOf } from '@/lib/api/api-error'
import type { Device } from '@/lib/api/contracts/entry'

export function useDevices() {
  const api = useApi()
  return useInfiniteQuery({
    queryKey: ['devices'],
    queryFn: ({ pageParam: page, signal }) => api('GET /api/settings/devices', { query: { page }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.current_page < meta.last_page ? meta.current_page + 1 : null),
    // A device that is used between two pages moves up the list, and would push another into both.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item]))).values(),
    ],
  })
}

export function useSignOut(onDone: () => void) {
  const api = useApi()
  const queryClient = useQueryClient()
  const showAlert = useShowAlert()
  return useSingleMutation({
    mutationFn: (target: Device | 'others') =>
      target === 'others'
        ? api('DELETE /api/settings/devices')
        : api('DELETE /api/settings/devices/{id}', { params: { id: target.id } }),
    onSuccess: (_, target) =>
      showAlert({ text: target === 'others' ? 'Other devices signed out' : 'Device signed out' }),
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
    async onSettled() {
      await queryClient.invalidateQueries({ queryKey: ['devices'] })
      onDone()
    },
  })
}
