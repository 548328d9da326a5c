import { randomInt } from 'node:crypto'
import type { WebSocket } from 'ws'
import { SOCKET_LIMITS } from './limits'

const ID_RANGE = 10 ** 12

/** One browser's socket. */
export interface Peer {
  socket: WebSocket
  socketId: string
  heardAt: number
  /** Since when it has been without a channel. */
  strangerSince: number
  frames: number
  subscriptions: number
  /** Without a login while the signature is being checked, and then it hears nothing. */
  seat?: { memberId: number; loginId?: number }
}

export const createPeer = (socket: WebSocket, now: number): Peer => ({
  socket,
  socketId: `${randomInt(ID_RANGE)}.${randomInt(ID_RANGE)}`,
  heardAt: now,
  strangerSince: now,
  frames: 0,
  subscriptions: 0,
})

export const frameOf = (event: string, data: unknown, channel?: string) =>
  JSON.stringify({ event, channel, data: JSON.stringify(data) })

export function sendFrame({ socket }: Peer, frame: string) {
  if (socket.bufferedAmount > SOCKET_LIMITS.backlogBytes) socket.terminate()
  else if (socket.readyState === socket.OPEN) socket.send(frame)
}

/** The one frame whose data is an object rather than a string. */
export const sendError = (peer: Peer, code: number | null, message: string) =>
  sendFrame(peer, JSON.stringify({ event: 'pusher:error', data: { code, message } }))

export function dismiss(peer: Peer, code: number, reason: string) {
  sendError(peer, code, reason)
  peer.socket.close(code, reason)
}
