import { createHmac } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startInstance } from '../tests/support/instance'
import { logInAsNewMember } from './support/fixtures'
import { expect, test as base } from './support/test'

const PUSHER = { PUSHER_APP_ID: '123', PUSHER_KEY: 'appkey', PUSHER_SECRET: 'secret' }

// The site has no orders or chats and nobody logs out, so its server has nothing to tell Pusher.
const test = base.extend({
  instance: [
    async ({ playwright: _ }, use) => {
      const dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-e2e-'))
      const instance = await startInstance({ DATA_DIR: dataDir, DEMO_SEED: 'off', ...PUSHER })
      await use(instance)
      await instance.stop()
      await rm(dataDir, { recursive: true })
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

const signed = (text) =>
  `${PUSHER.PUSHER_KEY}:${createHmac('sha256', PUSHER.PUSHER_SECRET).update(text).digest('hex')}`

/** Answers every socket in Pusher's place. Gives each connection, with what it has been sent by event. */
async function mockPusher(page) {
  const connections = []
  await page.routeWebSocket(/./, (socket) => {
    const id = `1.${connections.length}`
    const send = (event, data, channel) =>
      socket.send(JSON.stringify({ event, channel, data: JSON.stringify(data) }))
    const received = {}
    connections.push({ id, socket, send, received })
    socket.onMessage((frame) => {
      const { event, data } = JSON.parse(frame)
      received[event] = data
      if (event === 'pusher:signin') send('pusher:signin_success', { user_data: data.user_data })
      if (event !== 'pusher:subscribe') return
      received[data.channel] = data
      send('pusher_internal:subscription_succeeded', {}, data.channel)
    })
    send('pusher:connection_established', { socket_id: id, activity_timeout: 120 })
  })
  return connections
}

test('with Pusher’s settings the browser signs in there, hears events and returns after being sent away', async ({
  page,
}) => {
  const { profile } = await logInAsNewMember(page)
  const channel = `private-user.${profile.id}`
  const user = JSON.stringify({ id: String(profile.id) })
  const connections = await mockPusher(page)
  const expectSignedIn = (index) =>
    expect
      .poll(() => connections[index]?.received)
      .toMatchObject({
        'pusher:signin': { auth: signed(`1.${index}::user::${user}`) },
        [channel]: { auth: signed(`1.${index}:${channel}`) },
      })

  const response = await page.goto('/lendings')
  expect(response.headers()['content-security-policy']).toContain('wss://ws-ap4.pusher.com')
  await expectSignedIn(0)
  expect(connections[0].socket.url()).toMatch(/^wss:\/\/ws-ap4\.pusher\.com(:443)?\/app\/appkey\?protocol=7/)

  await connections[0].socket.close({ code: 4009 })
  await expectSignedIn(1)
  connections[1].send('pending', { pending: 1, order: { order_id: 'new', status: 'Pending' } }, channel)
  await expect(page.getByText('You have new lending!')).toBeVisible()
})
