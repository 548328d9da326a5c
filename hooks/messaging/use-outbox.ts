import { onlineManager, useQueryClient, type QueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { useApp, useProfile, type App } from '@/hooks/ui/app-context'
import { useIsCutOff } from '@/hooks/ui/use-is-cut-off'
import { uploadChatPhoto } from '@/lib/api/upload'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { withMessages, type Thread } from '@/lib/messaging/chat'
import { createOutbox, type Courier, type Outbox } from './outbox'

const SEND_TIMEOUT_MS = 20 * SECOND_MS
const UPLOAD_TIMEOUT_MS = 10 * MINUTE_MS

/** An outbox goes on sending after the member has left its chat. */
const outboxes = new WeakMap<App, Map<string, Outbox>>()

function courierFor({ api, connection, stores }: App, queryClient: QueryClient, chatId: number): Courier {
  return {
    async deliver({ clientId, text, file, photoId }, update) {
      if (file && !photoId) {
        const onProgress = (progress: number) => update({ progress })
        const signal = AbortSignal.timeout(UPLOAD_TIMEOUT_MS)
        photoId = (await uploadChatPhoto(connection, chatId, file, { onProgress, signal })).id
        update({ photoId })
      }
      const message = await api('POST /api/chats/{id}/messages', {
        params: { id: chatId },
        body: { text, photo_id: photoId, client_id: clientId },
        signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
      })
      queryClient.setQueryData<Thread>(['thread', chatId], (held) => held && withMessages(held, [message]))
      void queryClient.invalidateQueries({ queryKey: ['chats'] })
    },
    onFailure() {
      void queryClient.invalidateQueries({ queryKey: ['chat', chatId] })
      if (stores.counters.getState().activeChatId === chatId) return
      stores.alerts
        .getState()
        .showAlert({ type: 'error', title: 'A message was not sent', text: 'Open its chat to try again.' })
    },
  }
}

function outboxOf(app: App, key: string, courier: Courier) {
  const ofPage = outboxes.get(app) ?? new Map<string, Outbox>()
  const outbox = ofPage.get(key) ?? createOutbox(key, courier)
  outboxes.set(app, ofPage.set(key, outbox))
  return outbox
}

export function useOutbox(chatId: number) {
  const app = useApp()
  const queryClient = useQueryClient()
  const memberId = useProfile()?.id
  const isCutOff = useIsCutOff()
  const [outbox] = useState(() =>
    outboxOf(app, `outbox:${memberId}:${chatId}`, courierFor(app, queryClient, chatId)),
  )

  useEffect(() => {
    if (!isCutOff) outbox.resume()
    return onlineManager.subscribe((isOnline) => isOnline && outbox.resume())
  }, [outbox, isCutOff])

  return { outbox, waiting: useStore(outbox.store) }
}
