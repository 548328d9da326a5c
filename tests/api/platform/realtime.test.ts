import { sql } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { getMember, startLogin } from '@/server/accounts'
import { broadcast } from '@/server/platform/realtime'
import { call, ok } from '../../support/call-api'
import { setStatus, newGroup, pay } from '../../support/orders'
import { newMember, startSite } from '../../support/site'
import { authorise, channelOf, eventually, serveSockets } from '../../support/sockets'
import { openTestRuntime, postgresUrl } from '../../support/test-database'

const site = startSite()
let sockets
beforeAll(async () => void (sockets = await serveSockets(site.runtime)))
afterAll(() => sockets.close())

const tell = ({ profile }, chatId, runtime = site.runtime, tx = runtime.db) =>
  broadcast(runtime, tx, profile.id, 'chat', { chat_id: chatId, unread: 0 })

const hears = (client, event, expected) =>
  eventually(() => expect(client.heard(event)).toMatchObject(expected))

async function anotherDevice({ profile }, isRemembered = true) {
  const login = await startLogin(site.runtime, await getMember(site.runtime.db, profile.id), isRemembered)
  return { profile, token: login.access_token }
}

describe('a channel', () => {
  it('is authorised for its own member alone, in the format of Pusher', async () => {
    const [mia, zoe] = [await newMember(), await newMember()]
    expect(await authorise(mia, '1.2', channelOf(mia))).toEqual({
      status: 200,
      auth: expect.stringMatching(/^kitaroo:[\da-f]{64}$/),
    })
    expect((await authorise(mia, '1.2', channelOf(zoe))).status).toBe(403)
    expect((await authorise(mia, '1.2:x', channelOf(mia))).status).toBe(422)
    expect((await authorise(mia, '1.2', '')).status).toBe(422)
  })

  it('takes no signature that was made for another member or socket', async () => {
    const [mia, zoe] = [await newMember(), await newMember()]
    const client = await sockets.open()
    const attempts = [
      { channel: channelOf(zoe), auth: (await authorise(mia, client.id, channelOf(mia))).auth },
      { channel: channelOf(zoe), auth: (await authorise(zoe, '1.2', channelOf(zoe))).auth },
      { channel: `user.${zoe.profile.id}` },
      null,
    ]
    for (const attempt of attempts) expect(await client.ask('pusher:subscribe', attempt)).toBe('pusher:error')

    const own = await sockets.join(zoe)
    await tell(zoe, 1)
    await hears(own, 'chat', [{ chat_id: 1 }])
    expect(await client.ask('pusher:ping')).toBe('pusher:pong')
    expect(client.heard('chat')).toEqual([])
  })
})

describe('events', () => {
  it('leave only when their transaction commits', async () => {
    const mia = await newMember()
    const client = await sockets.join(mia)
    const undone = site.runtime.db.transaction(async (tx) => {
      await tell(mia, 1, site.runtime, tx)
      throw new Error('undone')
    })
    await expect(undone).rejects.toThrow('undone')
    await site.runtime.db.transaction((tx) => tell(mia, 2, site.runtime, tx))
    await hears(client, 'chat', [{ chat_id: 2 }])
  })

  it('ask for a refetch when too large to send', async () => {
    const mia = await newMember()
    const client = await sockets.join(mia)
    await tell(mia, '🎥'.repeat(3000))
    await hears(client, 'resync', [{}])
  })

  it('give every tab the same unread count, and never the words', async () => {
    const [mia, zoe] = [await newMember(), await newMember()]
    const tabs = [await sockets.join(zoe), await sockets.join(zoe)]
    const { id } = await ok('POST', `/api/chats/${zoe.profile.id}`, mia)
    const send = (text) => ok('POST', `/api/chats/${id}/messages`, { ...mia, body: { text } })
    await Promise.all([send('字'.repeat(5000)), send('Hello')])
    await ok('POST', `/api/chats/${id}/read`, zoe)

    const message = { id: expect.any(Number), chat_id: id, sender_id: mia.profile.id }
    for (const tab of tabs) {
      await hears(tab, 'chat', [{ chat_id: id, unread: 0 }])
      expect(tab.heard('message')).toEqual([
        { message, unread: 1 },
        { message, unread: 2 },
      ])
    }
  })

  it('tell an owner of a new request once, and both parties of each change', async () => {
    const { owner, renter, group } = await newGroup()
    const [owners, renters] = [await sockets.join(owner), await sockets.join(renter)]
    const order = await pay(renter, group)
    await setStatus(owner, order, 'Declined')

    const declined = { active: 0, pending: 0, order: { order_id: order.id, status: 'Declined' } }
    await hears(owners, 'rentals', [declined])
    await hears(renters, 'rentals', [{ active: 1, order: { status: 'Pending' } }, declined])
    expect(owners.heard('pending')).toEqual([
      { pending: 1, order: { order_id: order.id, status: 'Pending' } },
    ])
    expect(renters.heard('pending')).toEqual([])
  })

  it.runIf(postgresUrl)(
    'come from another process, and pages refetch after the database drops the listener',
    async () => {
      const mia = await newMember()
      const client = await sockets.join(mia)
      await site.runtime.db.execute(
        sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query ilike 'listen %'`,
      )
      await hears(client, 'resync', [{}])

      const { databaseUrl, dataDir } = site.runtime.config
      const worker = await openTestRuntime({ DATABASE_URL: databaseUrl, DATA_DIR: dataDir })
      await tell(mia, 3, worker.runtime).finally(worker.close)
      await hears(client, 'chat', [{ chat_id: 3 }])
    },
  )
})

describe('a socket closes', () => {
  it('at logout or when its device is signed out, and the member’s others stay', async () => {
    const mia = await newMember()
    const [phone, tablet] = [await anotherDevice(mia), await anotherDevice(mia)]
    const [own, phones, tablets] = [
      await sockets.join(mia),
      await sockets.join(phone),
      await sockets.join(tablet),
    ]
    const later = await sockets.open()
    const { auth } = await authorise(phone, later.id, channelOf(mia))

    await ok('POST', '/api/logout', phone)
    expect(await phones.closed).toBe(4009)
    expect(await later.ask('pusher:subscribe', { channel: channelOf(mia), auth })).toBe('pusher:error')
    expect(await tablets.ask('pusher:ping')).toBe('pusher:pong')
    await ok('DELETE', '/api/settings/devices', mia)
    expect(await tablets.closed).toBe(4009)
    expect(await own.ask('pusher:ping')).toBe('pusher:pong')
  })

  it('when its member is suspended', async () => {
    const [mia, operator] = [await newMember(), await newMember()]
    await site.runtime.db.execute(
      sql`update members set is_operator = true where id = ${operator.profile.id}`,
    )
    const client = await sockets.join(mia)
    const suspension = await call('POST', `/api/admin/members/${mia.profile.id}/suspend`, {
      ...operator,
      body: { message: 'Sent spam to several owners' },
    })
    expect(suspension.status).toBe(200)
    expect(await client.closed).toBe(4009)
  })

  it('when its login expires, however lively it is', async () => {
    const mia = await newMember()
    const [brief, lasting] = [await sockets.join(await anotherDevice(mia, false)), await sockets.join(mia)]
    site.passRealTime(11 * MINUTE_MS)
    for (const client of [brief, lasting]) await client.ask('pusher:ping')
    await sockets.sweep()
    expect(await brief.closed).toBe(4009)
    expect(await lasting.ask('pusher:ping')).toBe('pusher:pong')
  })

  it('when it never subscribes, or leaves a ping unanswered', async () => {
    const [stranger, quiet] = [await sockets.open(), await sockets.join(await newMember())]
    site.passRealTime(30 * SECOND_MS)
    await sockets.sweep()
    expect(await stranger.closed).toBe(4009)
    await hears(quiet, 'pusher:ping', [{}])
    site.passRealTime(90 * SECOND_MS)
    await sockets.sweep()
    expect(await quiet.closed).toBe(4201)
  })

  it('past a limit, but not for a frame that it cannot read', async () => {
    const [large, eager, chatty] = [await sockets.open(), await sockets.open(), await sockets.open()]
    large.socket.send('{')
    await hears(large, 'pusher:error', [{ code: null }])
    large.send('pusher:ping', 'x'.repeat(10 * 1024))
    for (let count = 0; count < 11; count++) eager.send('pusher:subscribe', {})
    for (let count = 0; count < 101; count++) chatty.send('pusher:pong')
    const clients = [large, eager, chatty, await sockets.open('other')]
    expect(await Promise.all(clients.map(({ closed }) => closed))).toEqual([1009, 4009, 4100, 4001])
  })
})
