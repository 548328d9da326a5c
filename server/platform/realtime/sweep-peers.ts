import { CLOSE_CODES } from '@/lib/api/realtime'
import type { SocketLogins } from './answer-frame'
import { SOCKET_LIMITS } from './limits'
import { dismiss, frameOf, sendFrame, type Peer } from './peer'
import { dismissEndedLogin } from './seats'

const PING = frameOf('pusher:ping', {})

function checkOn(peer: Peer, now: number) {
  const quietMs = now - peer.heardAt
  peer.frames = 0
  if (!peer.seat && now - peer.strangerSince >= SOCKET_LIMITS.subscribeWithinMs) {
    dismiss(peer, CLOSE_CODES.unauthorised, 'No channel was authorised in time')
  } else if (quietMs >= SOCKET_LIMITS.idleMs) dismiss(peer, CLOSE_CODES.idle, 'No answer to a ping')
  else if (quietMs >= SOCKET_LIMITS.pingAfterMs) sendFrame(peer, PING)
}

/** One timer and one query serve every socket. A login that expires sends no signal, so it is found here. */
export async function sweepPeers(peers: Peer[], logins: SocketLogins, now: number) {
  for (const peer of peers) checkOn(peer, now)

  const held = peers.flatMap((peer) => (peer.seat?.loginId ? { peer, loginId: peer.seat.loginId } : []))
  if (held.length === 0) return
  const living = await logins.among([...new Set(held.map(({ loginId }) => loginId))])
  for (const { peer, loginId } of held) if (!living.has(loginId)) dismissEndedLogin(peer)
}
