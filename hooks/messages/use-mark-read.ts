import { focusManager, useMutation, useQueryClient } from '@tanstack/react-query'
import { useEffect, useSyncExternalStore } from 'react'
import { useApi } from '@/hooks/app-context'
import { CHATS_KEY } from './use-chats'

const RETRIES = 3

const onFocusChange = (listener: () => void) => focusManager.subscribe(listener)

/** Marks the chat read up to the last message on screen. A tab in the background has read nothing. */
export function useMarkRead(chatId: number, lastMessageId: number | undefined) {
  const api = useApi()
  const queryClient = useQueryClient()
  const isVisible = useSyncExternalStore(
    onFocusChange,
    () => focusManager.isFocused(),
    () => false,
  )

  const { mutate: markRead } = useMutation({
    mutationFn: (upTo: number) =>
      api('POST /api/chats/{id}/read', { params: { id: chatId }, body: { up_to: upTo } }),
    onSuccess: () =>
      Promise.all([['counts'], CHATS_KEY].map((queryKey) => queryClient.invalidateQueries({ queryKey }))),
    retry: RETRIES,
  })

  useEffect(() => {
    if (isVisible && lastMessageId !== undefined) markRead(lastMessageId)
  }, [isVisible, lastMessageId, markRead])
}
