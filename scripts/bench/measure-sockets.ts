import { once } from 'node:events'
import pLimit from 'p-limit'
import { WebSocket } from 'ws'
import { percentile } from './load'

const MESSAGES = 200
const OPENED_AT_ONCE = 50

interface Member {
  access_token: string
  profile: { id: number }
}

async function post<Answer>(url: string, member: Member | null, body: object = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: member ? { authorization: `Bearer ${member.access_token}` } : {},
    body: body instanceof URLSearchParams ? body : JSON.stringify(body),
  })
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
  return (await response.json()) as Answer
}

function nextEvent(socket: WebSocket, name: string) {
  return new Promise<string>((resolve) => {
    socket.on('message', function hear(frame: Buffer) {
      const { event, data } = JSON.parse(frame.toString()) as { event: string; data: string }
      if (event !== name) return
      socket.off('message', hear)
      resolve(data)
    })
  })
}

/** A new member, subscribed as a browser would be. */
async function connect(url: string) {
  const { data: member } = await post<{ data: Member }>(`${url}/api/demo/users`, null)
  const socket = new WebSocket(`${url.replace('http', 'ws')}/app/kitaroo?protocol=7`)
  const { socket_id } = JSON.parse(await nextEvent(socket, 'pusher:connection_established')) as {
    socket_id: string
  }
  const channel = `private-user.${member.profile.id}`
  const form = new URLSearchParams({ socket_id, channel_name: channel })
  const { auth } = await post<{ auth: string }>(`${url}/api/broadcasting/auth`, member, form)
  socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel, auth } }))
  await nextEvent(socket, 'pusher_internal:subscription_succeeded')
  return { member, socket }
}

type Connected = Awaited<ReturnType<typeof connect>>

/** From the start of the sender's request to the event on the reader's socket. */
async function timeDelivery(url: string, sender: Connected, reader: Connected, number: number) {
  const chat = await post<{ data: { id: number } }>(
    `${url}/api/chats/${reader.member.profile.id}`,
    sender.member,
  )
  const started = performance.now()
  const heard = nextEvent(reader.socket, 'message').then(() => performance.now() - started)
  const message = { text: 'Is it free on Friday?', client_id: `${started}-${number}` }
  await post(`${url}/api/chats/${chat.data.id}/messages`, sender.member, message)
  return heard
}

/** The 95th percentile of delivery, in milliseconds, with each number of members connected. */
export async function measureSockets(url: string, counts: number[]) {
  const connected: Connected[] = []
  const keepOpen = setInterval(() => {
    for (const { socket } of connected) socket.send(JSON.stringify({ event: 'pusher:ping', data: {} }))
  }, 100_000)

  const results = []
  for (const count of counts) {
    const missing = Array.from({ length: count - connected.length })
    await pLimit(OPENED_AT_ONCE).map(missing, async () => connected.push(await connect(url)))
    const times = []
    // The first half warms the server up.
    for (let number = 0; number < 2 * MESSAGES; number++) {
      const [sender, reader] = [connected[(number * 7) % count], connected[(number * 7 + 3) % count]]
      if (sender && reader) times.push(await timeDelivery(url, sender, reader, number))
    }
    if (connected.some(({ socket }) => socket.readyState !== WebSocket.OPEN))
      throw new Error('A socket closed.')
    results.push(percentile(times.slice(MESSAGES), 0.95))
  }

  clearInterval(keepOpen)
  await Promise.all(connected.map(({ socket }) => (socket.close(), once(socket, 'close'))))
  return results
}
