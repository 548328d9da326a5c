import { privateChannelOf } from '@/lib/api/realtime'
import type { Member } from '@/server/accounts'
import { readBodyText } from '@/server/platform/http/read-body'
import { invalid, notFound, refusal } from '@/server/platform/http/refusal'
import { openPusher } from '@/server/platform/realtime/pusher'
import { signChannel } from '@/server/platform/realtime/signature'
import type { Runtime } from '@/server/platform/runtime'
import { socketLogins } from './socket-logins'

interface Call {
  runtime: Runtime
  request: Request
  member: Member
  loginId: number
}

/** Pusher's client sends a form, and expects its answer without our envelope. */
async function readForm(request: Request) {
  const form = new URLSearchParams(await readBodyText(request))
  const socketId = form.get('socket_id') ?? ''
  if (!/^\d{1,20}\.\d{1,20}$/.test(socketId))
    throw invalid('socket_id', 'socket_id must be sent in a form, like 123.456')
  return { socketId, channel: form.get('channel_name') }
}

const bare = (body: object) => Response.json(body, { headers: { 'cache-control': 'no-store' } })

export async function authoriseChannel({ runtime, request, member, loginId }: Call) {
  const { socketId, channel } = await readForm(request)
  if (!channel) throw invalid('channel_name', 'channel_name is required')
  // The browser makes this call outside the API client, so a 403 logs nobody out.
  if (channel !== privateChannelOf(member.id)) throw refusal(403, 'That channel is not yours')

  const { pusher } = runtime.config
  if (pusher) return bare((await openPusher(pusher)).authorizeChannel(socketId, channel))
  const login = (await socketLogins(runtime).ofMember(member.id)).find(({ id }) => id === loginId)
  if (!login) throw refusal(401, 'Log in to continue')
  return bare({ auth: signChannel(login, socketId, channel) })
}

/** Pusher can terminate only a connection that has signed in as a user. */
export async function signInToPusher({ runtime: { config }, request, member }: Call) {
  if (!config.pusher) throw notFound('This address')
  const { socketId } = await readForm(request)
  return bare((await openPusher(config.pusher)).authenticateUser(socketId, { id: String(member.id) }))
}
