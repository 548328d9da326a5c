import { z } from 'zod'
import { CLOSE_CODES, privateChannelOf } from '@/lib/api/realtime'
import { SOCKET_LIMITS } from './limits'
import { dismiss, frameOf, sendError, sendFrame, type Peer } from './peer'
import type { Seats } from './seats'
import { findSigner, type SigningLogin } from './signature'

/** What the endpoint must know of accounts. Both give living logins only. */
export interface SocketLogins {
  ofMember: (memberId: number) => Promise<SigningLogin[]>
  among: (loginIds: number[]) => Promise<Set<number>>
}

interface Hall {
  seats: Seats
  logins: SocketLogins
}

const frameSchema = z.object({ event: z.string(), data: z.unknown().optional() })
const channelSchema = z.object({ channel: z.string(), auth: z.string().default('') })

const PONG = frameOf('pusher:pong', {})

function parseFrame(text: string) {
  try {
    return frameSchema.parse(JSON.parse(text))
  } catch {
    return null
  }
}

function memberIdIn(channel: string) {
  const memberId = Number(/\.(\d{1,9})$/.exec(channel)?.[1])
  return Number.isInteger(memberId) && channel === privateChannelOf(memberId) ? memberId : null
}

async function subscribe({ seats, logins }: Hall, peer: Peer, data: unknown) {
  if (++peer.subscriptions > SOCKET_LIMITS.subscriptions) {
    return dismiss(
      peer,
      CLOSE_CODES.unauthorised,
      `A socket may subscribe ${SOCKET_LIMITS.subscriptions} times`,
    )
  }
  const refuse = () => sendError(peer, CLOSE_CODES.unauthorised, 'That channel is not authorised')
  const { channel = '', auth = '' } = channelSchema.safeParse(data).data ?? {}
  const memberId = memberIdIn(channel)
  if (memberId === null || (peer.seat && peer.seat.memberId !== memberId)) return refuse()

  const seat = seats.take(peer, memberId)
  const login = findSigner(await logins.ofMember(memberId), peer.socketId, channel, auth)
  if (peer.seat !== seat) return
  if (!login) {
    seats.leave(peer)
    return refuse()
  }
  if (seats.listenersOf(memberId).length >= SOCKET_LIMITS.socketsPerMember) {
    return dismiss(
      peer,
      CLOSE_CODES.overCapacity,
      `A member may have ${SOCKET_LIMITS.socketsPerMember} sockets`,
    )
  }
  seat.loginId = login.id
  sendFrame(peer, frameOf('pusher_internal:subscription_succeeded', {}, channel))
}

function unsubscribe({ seats }: Hall, peer: Peer, data: unknown) {
  const channel = channelSchema.safeParse(data).data?.channel
  if (!peer.seat || channel !== privateChannelOf(peer.seat.memberId)) return
  seats.leave(peer)
  peer.strangerSince = peer.heardAt
}

export async function answerFrame(hall: Hall, peer: Peer, text: string) {
  if (++peer.frames > SOCKET_LIMITS.framesPerSweep) {
    return dismiss(peer, CLOSE_CODES.overCapacity, 'Too many frames')
  }
  const frame = parseFrame(text)
  if (!frame) return sendError(peer, null, 'A frame must be JSON with an event')
  if (frame.event === 'pusher:ping') return sendFrame(peer, PONG)
  if (frame.event === 'pusher:subscribe') return subscribe(hall, peer, frame.data)
  if (frame.event === 'pusher:unsubscribe') return unsubscribe(hall, peer, frame.data)
  if (frame.event !== 'pusher:pong') sendError(peer, null, 'Browsers cannot send events')
}
