import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useApi } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { routes } from '@/lib/routes/routes'

/** Goes on to the chat with a member, which is made if there is none. */
export function useStartChat(memberId: number) {
  const api = useApi()
  const goTo = useGoTo()
  const queryClient = useQueryClient()
  const {
    mutate: start,
    data: chat,
    error,
  } = useMutation({
    mutationFn: () => api('POST /api/chats/{id}', { params: { id: memberId } }),
    onSuccess: () => void queryClient.invalidateQueries({ queryKey: ['chats'] }),
  })

  useEffect(() => start(), [start, memberId])
  useEffect(() => chat && goTo(routes.chat(chat.id), 'replace'), [chat, goTo])

  return { error, tryAgain: () => start() }
}
