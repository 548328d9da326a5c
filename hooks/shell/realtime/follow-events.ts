import type { QueryClient, QueryKey } from '@tanstack/react-query'
import { isLeaving } from '@/hooks/accounts/leaving'
import type { Counts } from '@/lib/api/contracts/site'
import { withUnread } from '@/lib/messaging/counts'
import type { Stores } from '@/stores/create-stores'
import type { EventHandlers } from './open-channel'

const ORDER_KEYS: QueryKey[] = [['orders'], ['order-reviews']]

/**
 * An event's counts show at once. The server is then asked for whatever the event touched, so neither
 * the order in which events arrive nor a lost one can leave a page wrong for long.
 */
export function followEvents(queryClient: QueryClient, { alerts }: Stores) {
  async function refetch(queryKey: QueryKey) {
    // A first fetch that is under way would be joined, and it may have been answered before the event.
    await queryClient.cancelQueries({ queryKey, predicate: ({ state }) => state.data === undefined })
    await queryClient.invalidateQueries({ queryKey })
  }

  const refresh = (...keys: QueryKey[]) => keys.forEach((key) => void refetch(key))

  /** The member's own change is heard of before it is answered, and must finish before its form leaves the page. */
  function refreshOrders() {
    if (queryClient.isMutating() === 0) return refresh(...ORDER_KEYS)
    const stopWaiting = queryClient.getMutationCache().subscribe(() => {
      if (queryClient.isMutating() > 0) return
      stopWaiting()
      refresh(...ORDER_KEYS)
    })
  }

  function count(change: (counts: Counts) => Counts) {
    queryClient.setQueryData<Counts>(['counts'], (counts) => counts && change(counts))
    refresh(['counts'])
  }

  function catchUp() {
    refresh(['counts'], ['chats'], ['chat'], ['thread'])
    refreshOrders()
  }

  const events: EventHandlers = {
    message({ message: { chat_id: chatId, sender_id: senderId }, unread }) {
      count((counts) => withUnread(counts, chatId, unread))
      refresh(['thread', chatId], ['chats'])
      if (senderId === null) refresh(['chat', chatId])
    },
    chat({ chat_id: chatId, unread }) {
      count((counts) => withUnread(counts, chatId, unread))
      refresh(['chat', chatId], ['chats'])
    },
    rentals({ active, pending }) {
      count((counts) => ({ ...counts, accepted: active, pending }))
      refreshOrders()
    },
    pending({ pending }) {
      count((counts) => ({ ...counts, pending }))
      refreshOrders()
      alerts.getState().showAlert({ text: 'You have new lending!' })
    },
    resync: catchUp,
  }
  return { events, catchUp, checkLogin: () => (isLeaving(queryClient) ? undefined : refresh(['counts'])) }
}
