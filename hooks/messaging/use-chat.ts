import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useApi, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { ChatDetails } from '@/lib/api/contracts/messaging'

export function useChat(initialData: ChatDetails) {
  const api = useApi()
  const { id } = initialData
  return useQuery({
    queryKey: ['chat', id],
    queryFn: ({ signal }) => api('GET /api/chats/{id}', { params: { id }, signal }),
    initialData,
    gcTime: 0,
  }).data
}

export function useSetBlocked(id: number) {
  const api = useApi()
  const queryClient = useQueryClient()
  const showAlert = useShowAlert()
  return useMutation({
    mutationFn: (isBlocked: boolean) =>
      api(isBlocked ? 'POST /api/chats/{id}/block' : 'DELETE /api/chats/{id}/block', { params: { id } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['chat', id] }),
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
  })
}
