import { createHmac, timingSafeEqual } from 'node:crypto'
import { BUILT_IN_KEY } from '@/lib/api/realtime'

/** Each login signs with a secret of its own, so a standard Pusher signature also says which login a socket has. */
export interface SigningLogin {
  id: number
  secret: string
}

export const signChannel = ({ secret }: SigningLogin, socketId: string, channel: string) =>
  `${BUILT_IN_KEY}:${createHmac('sha256', secret).update(`${socketId}:${channel}`).digest('hex')}`

export function findSigner(logins: SigningLogin[], socketId: string, channel: string, auth: string) {
  const given = Buffer.from(auth)
  return logins.find((login) => {
    const expected = Buffer.from(signChannel(login, socketId, channel))
    return expected.length === given.length && timingSafeEqual(expected, given)
  })
}
