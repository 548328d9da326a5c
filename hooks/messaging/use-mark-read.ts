import { focusManager, useMutation, useQueryClient } from '@tanstack/react-query'
import { useEffect, useSyncExternalStore } from 'react'
import { useApi, useAppStore } from '@/hooks/ui/app-context'
import type { Counts } from '@/lib/api/contracts/site'
import { withUnread } from '@/lib/messaging/counts'

const RETRIES = 3

const onFocusChange = (listener: () => void) => focusManager.subscribe(listener)

/** Keeps the chat read, and out of the counters, while it is on screen. A tab in the background has read nothing. */
export function useMarkRead(chatId: number, lastMessageId: number | undefined) {
  const api = useApi()
  const queryClient = useQueryClient()
  const setActiveChat = useAppStore('counters', (counters) => counters.setActiveChat)
  const isVisible = useSyncExternalStore(
    onFocusChange,
    () => focusManager.isFocused(),
    () => false,
  )

  const { mutate: markRead } = useMutation({
    mutationFn: (upTo: number) =>
      api('POST /api/chats/{id}/read', { params: { id: chatId }, body: { up_to: upTo } }),
    onMutate: () =>
      queryClient.setQueryData<Counts>(['counts'], (counts) => counts && withUnread(counts, chatId, 0)),
    onSettled: () =>
      Promise.all([
        queryClient.invalidateQueries({ queryKey: ['counts'] }),
        queryClient.invalidateQueries({ queryKey: ['chats'] }),
      ]),
    retry: RETRIES,
  })

  useEffect(() => {
    if (!isVisible) return
    setActiveChat(chatId)
    return () => setActiveChat(undefined)
  }, [isVisible, chatId, setActiveChat])

  useEffect(() => {
    if (isVisible && lastMessageId !== undefined) markRead(lastMessageId)
  }, [isVisible, lastMessageId, markRead])
}
