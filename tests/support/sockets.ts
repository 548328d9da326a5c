import { once } from 'node:events'
import { createServer } from 'node:http'
import { vi } from 'vitest'
import { WebSocket } from 'ws'
import { socketLogins } from '@/server/flows/socket-logins'
import { openEndpoint } from '@/server/platform/realtime/endpoint'
import { call } from './call-api'

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 10 })

export const channelOf = ({ profile }) => `private-user.${profile.id}`

export const authorise = ({ token }, socket_id, channel_name, path = 'auth') =>
  call('POST', `/api/broadcasting/${path}`, {
    token,
    body: new URLSearchParams({ socket_id, channel_name }).toString(),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  })

async function connect(url) {
  const socket = new WebSocket(url)
  const frames = []
  socket.on('message', (bytes) => {
    const { event, data } = JSON.parse(bytes)
    frames.push({ event, data: typeof data === 'string' ? JSON.parse(data) : data })
  })
  const closed = new Promise((resolve) => socket.on('close', resolve))
  await once(socket, 'message')

  const heard = (name) => frames.filter(({ event }) => event === name).map(({ data }) => data)
  const send = (event, data) => socket.send(JSON.stringify({ event, data }))
  return {
    socket,
    closed,
    heard,
    send,
    id: frames[0].data.socket_id,
    /** Gives the name of the event that answers. */
    async ask(event, data) {
      send(event, data)
      return JSON.parse((await once(socket, 'message'))[0]).event
    },
  }
}

/** The built-in endpoint of one instance, on a loopback port. */
export async function serveSockets(runtime) {
  const endpoint = await openEndpoint(runtime, socketLogins(runtime))
  const server = createServer().on('upgrade', endpoint.upgrade).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const open = (key = 'kitaroo') => connect(`ws://127.0.0.1:${server.address().port}/app/${key}?protocol=7`)

  return {
    open,
    sweep: endpoint.sweep,
    async join(member) {
      const client = await open()
      const { auth } = await authorise(member, client.id, channelOf(member))
      const answer = await client.ask('pusher:subscribe', { channel: channelOf(member), auth })
      if (answer !== 'pusher_internal:subscription_succeeded') throw new Error(`Subscribing gave ${answer}`)
      return client
    },
    async close() {
      endpoint.close()
      await once(server.close(), 'close')
    },
  }
}
