import { CLOSE_CODES, privateChannelOf } from '@/lib/api/realtime'
import { dismiss, frameOf, sendFrame, type Peer } from './peer'
import type { Signal } from './signal'

/** This instance's sockets by member, so that a signal costs the same however many others are connected. */
export function createSeats() {
  const byMember = new Map<number, Set<Peer>>()
  const peersOf = (memberId: number) => [...(byMember.get(memberId) ?? [])]

  function leave(peer: Peer) {
    if (!peer.seat) return
    const peers = byMember.get(peer.seat.memberId)
    peers?.delete(peer)
    if (peers?.size === 0) byMember.delete(peer.seat.memberId)
    peer.seat = undefined
  }

  function take(peer: Peer, memberId: number): NonNullable<Peer['seat']> {
    leave(peer)
    byMember.set(memberId, (byMember.get(memberId) ?? new Set<Peer>()).add(peer))
    return (peer.seat = { memberId })
  }

  const listenersOf = (memberId: number) =>
    peersOf(memberId).filter(({ seat }) => seat?.loginId !== undefined)

  function tell(memberId: number, event: string, data: unknown) {
    const frame = frameOf(event, data, privateChannelOf(memberId))
    for (const peer of listenersOf(memberId)) sendFrame(peer, frame)
  }

  function close(memberId: number, loginIds?: number[]) {
    for (const peer of peersOf(memberId)) {
      const loginId = peer.seat?.loginId
      // Its check may have read the login just before it ended.
      if (loginId === undefined) dismiss(peer, CLOSE_CODES.reconnect, 'Connect again')
      else if (!loginIds || loginIds.includes(loginId)) dismissEndedLogin(peer)
    }
  }

  return {
    take,
    leave,
    listenersOf,
    obey: (signal: Signal) =>
      signal.kind === 'event'
        ? tell(signal.memberId, signal.event, signal.data)
        : close(signal.memberId, signal.loginIds),
    resync() {
      for (const memberId of byMember.keys()) tell(memberId, 'resync', {})
    },
  }
}

export const dismissEndedLogin = (peer: Peer) =>
  dismiss(peer, CLOSE_CODES.unauthorised, 'This login has ended')

export type Seats = ReturnType<typeof createSeats>
