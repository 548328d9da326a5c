import { QueryClient } from '@tanstack/react-query'

type QueryName =
  | 'availability'
  | 'calendar-sync'
  | 'cancellation'
  | 'capture'
  | 'cart'
  | 'cart-availability'
  | 'chat'
  | 'chats'
  | 'counts'
  | 'date-change-quote'
  | 'demo-clock'
  | 'demo-inbox'
  | 'devices'
  | 'facebook-sdk'
  | 'favourites'
  | 'gear-brands'
  | 'gear-models'
  | 'has-password'
  | 'identity-check'
  | 'insurance'
  | 'inventory-import'
  | 'last-pickup'
  | 'listing'
  | 'map-outline'
  | 'notification-settings'
  | 'order-reviews'
  | 'orders'
  | 'owner-calendar'
  | 'payout'
  | 'payout-balance'
  | 'popular-categories'
  | 'price-guide'
  | 'private-photo'
  | 'realtime-connection'
  | 'renewed-photos'
  | 'sandbox-balance'
  | 'server-lead'
  | 'similar-listings'
  | 'stripe'
  | 'suburbs'
  | 'suggestions'
  | 'thread'
  | 'today'

declare module '@tanstack/react-query' {
  interface Register {
    /** A key is a name and then whatever the answer depends on. A misspelt name would refresh nothing, silently. */
    queryKey: readonly [QueryName, ...unknown[]]
  }
}

export const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: { retry: false },
      // Waiting for the network would leave a spinner that never ends, often in a dialog that cannot be closed.
      mutations: { networkMode: 'always' },
    },
  })
