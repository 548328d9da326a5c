import type { OrderStatus } from '@/lib/orders/lifecycle'

export const BUILT_IN_KEY = 'kitaroo'

/** As Echo names it. On the wire it starts with `private-`. */
export const channelOf = (memberId: number) => `user.${memberId}`

export const privateChannelOf = (memberId: number) => `private-${channelOf(memberId)}`

/** The Pusher protocol's. A client stops after 40xx, waits after 41xx and reconnects at once after 42xx. */
export const CLOSE_CODES = {
  unknownApp: 4001,
  unauthorised: 4009,
  overCapacity: 4100,
  reconnect: 4200,
  idle: 4201,
} as const

interface PushedOrder {
  order_id: string
  status: OrderStatus
}

/** Ids and counts only. The browser fetches the rest, so members' words never pass through a push service. */
export interface RealtimeEvents {
  /** `unread` is what the member now has unread in that chat. */
  message: { message: { id: number; chat_id: number; sender_id: number | null }; unread: number }
  /** Either member read, blocked or unblocked the chat. */
  chat: { chat_id: number; unread: number }
  /** One of the member's orders changed. */
  rentals: { active: number; pending: number; order: PushedOrder }
  /** An owner has a new request. */
  pending: { pending: number; order: PushedOrder }
  /** Events may have been lost. */
  resync: Record<string, never>
}

export type RealtimeEvent = keyof RealtimeEvents
