import { QueryClient } from '@tanstack/react-query'
import { expect, it } from 'vitest'
import { followEvents } from '@/hooks/shell/realtime/follow-events'
import { createStores } from '@/stores/create-stores'

function openTab() {
  const queryClient = new QueryClient()
  const stores = createStores(null)
  queryClient.setQueryData(['counts'], {
    accepted: 1,
    pending: 0,
    messages: 3,
    chat_ids: [{ chat_id: 7, messages: 3 }],
  })
  function counters() {
    stores.counters.getState().setCounts(queryClient.getQueryData(['counts']))
    return stores.counters.getState()
  }
  return { ...followEvents(queryClient, stores), counters, alerts: stores.alerts }
}

const messageIn = (chatId, unread) => ({ message: { id: 1, chat_id: chatId, sender_id: 2 }, unread })

it('counts an event once however often it is heard, and never below zero', () => {
  const { events, counters } = openTab()
  events.message(messageIn(8, 1))
  events.message(messageIn(8, 1))
  expect(counters()).toMatchObject({ messagesCount: 4, messagesCountChat: { 7: 3, 8: 1 } })
  for (const chatId of [7, 7, 8, 9]) events.chat({ chat_id: chatId, unread: 0 })
  expect(counters().messagesCount).toBe(0)
})

it('leaves the open chat out of the counts', () => {
  const { events, counters } = openTab()
  counters().setActiveChat(7)
  events.message(messageIn(7, 4))
  events.message(messageIn(8, 1))
  expect(counters().messagesCount).toBe(1)
  expect(counters().messagesCountChat).toEqual({ 8: 1 })
})

it('announces a new lending, and no other change to an order', () => {
  const { events, counters, alerts } = openTab()
  events.rentals({ active: 2, pending: 0, order: { order_id: 'a', status: 'Pending' } })
  expect(alerts.getState().alerts).toEqual([])
  events.pending({ pending: 1, order: { order_id: 'b', status: 'Pending' } })
  expect(alerts.getState().alerts).toMatchObject([{ text: 'You have new lending!' }])
  expect(counters()).toMatchObject({ rentalsActiveCount: 2, lendingsPendingCount: 1 })
})
