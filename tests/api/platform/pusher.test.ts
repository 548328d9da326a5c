import { createHash, createHmac } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { http, HttpResponse } from 'msw'
import { expect, it } from 'vitest'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { publicSettings } from '@/server/platform/config/public-settings'
import { contentSecurityPolicy } from '@/server/platform/http/content-security-policy'
import { ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { network } from '../../support/network'
import { advance, newMember, startSite } from '../../support/site'
import { authorise, channelOf } from '../../support/sockets'

const site = startSite({ PUSHER_APP_ID: '42', PUSHER_KEY: 'public', PUSHER_SECRET: 'secret' })

const sign = (text) => createHmac('sha256', 'secret').update(text).digest('hex')

/** Stands in for Pusher's HTTP API, and checks each call's signature as that does. */
function mockPusher(status = 200) {
  const calls = []
  network.use(
    http.post('https://api-ap4.pusher.com/apps/42/*', async ({ request }) => {
      const { pathname, searchParams } = new URL(request.url)
      const body = await request.text()
      const signature = searchParams.get('auth_signature')
      searchParams.delete('auth_signature')
      searchParams.sort()
      const isSigned =
        signature === sign(`POST\n${pathname}\n${searchParams}`) &&
        searchParams.get('body_md5') === createHash('md5').update(body).digest('hex')
      if (isSigned) calls.push({ pathname, ...JSON.parse(body) })
      return HttpResponse.json({}, { status: isSigned ? status : 401 })
    }),
  )
  return calls
}

async function sendMessage() {
  const [mia, zoe] = [await newMember(), await newMember()]
  const { id } = await ok('POST', `/api/chats/${zoe.profile.id}`, mia)
  const message = await ok('POST', `/api/chats/${id}/messages`, { ...mia, body: { text: 'Hello' } })
  return { mia, zoe, message }
}

async function retryNow() {
  await site.runtime.db.execute(sql`update pgboss.job set start_after = now() where state = 'retry'`)
  await advance(0)
}

it('points the browser at cluster ap4 and keeps the secret from it', () => {
  const { config } = site.runtime
  expect(publicSettings(config).pusher).toEqual({ key: 'public', cluster: 'ap4' })
  expect(contentSecurityPolicy(config, 'nonce')).toMatch(/connect-src [^;]*wss:\/\/ws-ap4\.pusher\.com/)
})

it('signs a member’s own channel and their sign-in', async () => {
  const mia = await newMember()
  const user = JSON.stringify({ id: String(mia.profile.id) })
  expect(await authorise(mia, '1.2', channelOf(mia))).toEqual({
    status: 200,
    auth: `public:${sign(`1.2:${channelOf(mia)}`)}`,
  })
  expect(await authorise(mia, '1.2', '', 'user-auth')).toEqual({
    status: 200,
    auth: `public:${sign(`1.2::user::${user}`)}`,
    user_data: user,
  })
  expect((await authorise(mia, '1.2', 'private-user.0')).status).toBe(403)
})

it('triggers events from a job, and terminates connections at logout', async () => {
  const calls = mockPusher()
  const { mia, zoe, message } = await sendMessage()
  await ok('POST', '/api/logout', mia)
  expect(calls).toEqual([])

  await advance(0)
  const data = { message: { id: message.id, chat_id: message.chat_id, sender_id: mia.profile.id }, unread: 1 }
  const heard = calls.find(({ channels }) => channels?.includes(channelOf(zoe)))
  expect(heard).toMatchObject({ pathname: '/apps/42/events', name: 'message' })
  expect(JSON.parse(heard.data)).toEqual(data)
  expect(calls).toContainEqual({ pathname: `/apps/42/users/${mia.profile.id}/terminate_connections` })
})

it('tries again after an outage, but drops events that have gone stale', async () => {
  expectConsoleError(/a job failed/)
  mockPusher(503)
  await sendMessage()
  await advance(0)
  site.passRealTime(11 * MINUTE_MS)
  const { mia, zoe } = await sendMessage()
  await advance(0)

  const calls = mockPusher()
  await retryNow()
  expect(calls.flatMap(({ channels }) => channels).toSorted()).toEqual([mia, zoe].map(channelOf).toSorted())
})
