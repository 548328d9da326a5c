import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { BUILT_IN_KEY, CLOSE_CODES } from '@/lib/api/realtime'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Runtime } from '../runtime'
import { answerFrame, type SocketLogins } from './answer-frame'
import { SOCKET_LIMITS } from './limits'
import { createPeer, dismiss, frameOf, sendFrame, type Peer } from './peer'
import { createSeats } from './seats'
import { SIGNAL_CHANNEL, signalSchema } from './signal'
import { sweepPeers } from './sweep-peers'

const GOODBYE_MS = SECOND_MS

/** The part of Pusher's protocol 7 that private channels need. */
export async function openEndpoint({ clock, log, listen }: Runtime, logins: SocketLogins) {
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: SOCKET_LIMITS.frameBytes,
  })
  const peers = new Set<Peer>()
  const seats = createSeats()
  const now = () => clock.realNow().getTime()
  const warn = (error: unknown) => log.warn({ err: error }, 'the realtime endpoint met a fault')

  function hear(peer: Peer, text: string) {
    if (peer.socket.readyState !== peer.socket.OPEN) return
    peer.heardAt = now()
    answerFrame({ seats, logins }, peer, text).catch((error: unknown) => {
      warn(error)
      dismiss(peer, CLOSE_CODES.overCapacity, 'Try again shortly')
    })
  }

  function greet(socket: WebSocket, key: string) {
    const peer = createPeer(socket, now())
    // ws closes the socket itself after a bad frame. Unheard, its error would end the process.
    socket.on('error', () => undefined)
    if (key !== BUILT_IN_KEY) return dismiss(peer, CLOSE_CODES.unknownApp, 'There is no such app')
    if (peers.size >= SOCKET_LIMITS.socketsPerInstance)
      return dismiss(peer, CLOSE_CODES.overCapacity, 'Over capacity')

    peers.add(peer)
    socket.on('message', (bytes: Buffer) => hear(peer, bytes.toString()))
    socket.on('close', () => {
      peers.delete(peer)
      seats.leave(peer)
    })
    const greeting = { socket_id: peer.socketId, activity_timeout: SOCKET_LIMITS.idleMs / SECOND_MS }
    sendFrame(peer, frameOf('pusher:connection_established', greeting))
  }

  const sweep = () => sweepPeers([...peers], logins, now()).catch(warn)
  const timer = setInterval(() => void sweep(), SOCKET_LIMITS.sweepEveryMs).unref()

  await listen(SIGNAL_CHANNEL, {
    onMessage(payload) {
      try {
        seats.obey(signalSchema.parse(JSON.parse(payload)))
      } catch (error) {
        warn(error)
      }
    },
    onGap: () => void sweep().then(() => seats.resync()),
  })

  return {
    sweep,
    /** False when the request is for something else. */
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer) {
      const key = /^\/app\/([^/?]+)(\?|$)/.exec(request.url ?? '')?.[1]
      if (key) server.handleUpgrade(request, stream, head, (socket) => greet(socket, key))
      return key !== undefined
    },
    /** Browsers connect again, to whichever instance is still there. */
    close() {
      clearInterval(timer)
      server.close()
      for (const peer of peers) dismiss(peer, CLOSE_CODES.overCapacity, 'The server is stopping')
      setTimeout(() => peers.forEach(({ socket }) => socket.terminate()), GOODBYE_MS).unref()
    },
  }
}

export type Endpoint = Awaited<ReturnType<typeof openEndpoint>>
