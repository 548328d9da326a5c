import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { openChat, postOrderNote, unreadCounts } from '@/server/messaging'
import { call, ok } from '../../support/call-api'
import { countQueries } from '../../support/count-queries'
import { setStatus, newRequest } from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite({ RATE_LIMITS: 'on' })

const open = (a, b) =>
  site.runtime.db.transaction((tx) => openChat(site.runtime, tx, a.profile.id, b.profile.id))

const note = (chatId, text, actor) =>
  site.runtime.db.transaction((tx) =>
    postOrderNote(site.runtime, tx, { chatId, orderId: randomUUID(), text, actorId: actor?.profile.id }),
  )

async function newChat() {
  const [renter, owner] = [await newMember(), await newMember()]
  const id = await open(renter, owner)
  const path = `/api/chats/${id}/messages`
  return {
    renter,
    owner,
    id,
    path,
    send: (member, text, clientId) => ok('POST', path, { ...member, body: { text, client_id: clientId } }),
    read: (member, upTo) => ok('POST', `/api/chats/${id}/read`, { ...member, body: { up_to: upTo } }),
  }
}

const unreadOf = async ({ profile }) =>
  (await unreadCounts(site.runtime.db, profile.id)).map((chat) => chat.messages)

describe('a chat', () => {
  it('is one per pair, however many open it at once', async () => {
    const [a, b] = [await newMember(), await newMember()]
    const ids = await Promise.all([open(a, b), open(b, a), open(a, b), open(b, a)])
    expect(new Set(ids).size).toBe(1)
    await expect(open(a, a)).rejects.toMatchObject({ status: 409 })
  })

  it('is started with any other member, who sees nothing of it until something is written', async () => {
    const [a, b] = [await newMember(), await newMember()]
    const start = (member, otherId) => call('POST', `/api/chats/${otherId}`, member)
    const { data: chat } = await start(a, b.profile.id)
    expect(await ok('GET', '/api/chats', a)).toMatchObject([{ id: chat.id, last_message: null }])
    expect(await ok('GET', '/api/chats', b)).toEqual([])
    expect((await start(b, a.profile.id)).data).toEqual(chat)
    expect((await start(a, a.profile.id)).status).toBe(409)
    expect((await start(a, 999_999)).status).toBe(404)
  })

  it('is neither started by nor with a member whose sign-up is unfinished', async () => {
    const member = await newMember()
    const body = { email: 'newcomer@example.com', password: 'Aperture28' }
    const { access_token: token, profile } = await ok('POST', '/api/register', { body })

    expect(await call('POST', `/api/chats/${member.profile.id}`, { token })).toMatchObject({
      status: 409,
      message: 'Finish signing up before starting a chat',
    })
    expect((await call('POST', `/api/chats/${profile.id}`, member)).status).toBe(404)
  })

  it('is found by a public name or any message, in as few queries as one chat takes', async () => {
    const { renter, id, send } = await newChat()
    const queriesForOne = await countQueries(() => ok('GET', '/api/chats', renter))
    const other = await newMember()
    await site.runtime.db.execute(
      sql`update members set first_name = 'Zoë', last_name = 'Nguyễn' where id = ${other.profile.id}`,
    )
    const { id: otherId } = await ok('POST', `/api/chats/${other.profile.id}`, renter)
    await send(renter, 'Is the battery 100% healthy?')
    await send(renter, 'Thanks')

    const find = async (q) =>
      (await ok('GET', `/api/chats?${new URLSearchParams({ q })}`, renter)).map((chat) => chat.id)
    expect(await Promise.all(['BATTERY', '%', 'zoë n', 'Nguyễn', '_', '\\'].map(find))).toEqual([
      [id],
      [id],
      [otherId],
      [],
      [],
      [],
    ])
    expect(await countQueries(() => ok('GET', '/api/chats', renter))).toBe(queriesForOne)
  })

  it('shows the message that a search found, from just before the words', async () => {
    const { renter, send } = await newChat()
    for (const text of ['An old tripod', 'Could you please also bring a Tripod?', 'Thanks'])
      await send(renter, text)
    expect(await ok('GET', '/api/chats?q=tripod', renter)).toMatchObject([
      { match: '…lso bring a Tripod?', last_message: { text: 'Thanks' } },
    ])
    expect((await ok('GET', '/api/chats', renter))[0].match).toBeUndefined()
  })

  it('shows how far the other has read', async () => {
    const { renter, owner, id, send, read } = await newChat()
    const first = await send(renter, 'One')
    await send(renter, 'Two')
    await read(owner, first.id)
    expect(await ok('GET', `/api/chats/${id}`, renter)).toMatchObject({ read_up_to: first.id })
  })

  it('takes no messages until whoever blocked unblocks', async () => {
    const { renter, owner, id } = await newChat()
    const path = `/api/chats/${id}`
    const send = async (member) =>
      (await call('POST', `${path}/messages`, { ...member, body: { text: 'Hi' } })).status
    await ok('POST', `${path}/block`, renter)
    await ok('DELETE', `${path}/block`, owner)
    expect([await send(renter), await send(owner)]).toEqual([409, 409])
    expect(await ok('GET', path, owner)).toMatchObject({ is_blocked: false, can_send: false })
    await ok('DELETE', `${path}/block`, renter)
    expect(await send(owner)).toBe(200)
  })

  it('tells both parties about their order under a block', async () => {
    const { renter, owner, order } = await newRequest()
    const path = `/api/chats/${await open(renter, owner)}`
    await ok('POST', `${path}/block`, renter)
    expect(await ok('GET', path, owner)).toMatchObject({ has_accepted_order: false })

    await setStatus(owner, order, 'Accepted')
    expect(await ok('GET', path, renter)).toMatchObject({
      is_blocked: true,
      has_accepted_order: true,
      unread: 1,
      last_message: { order_id: order.id, order_label: expect.stringContaining(' · ') },
    })
  })

  it('does not exist for a stranger', async () => {
    const { id, path } = await newChat()
    const stranger = await newMember()
    const answers = [
      await call('GET', path, stranger),
      await call('POST', path, { ...stranger, body: { text: 'Hello' } }),
      await call('POST', `/api/chats/${id}/read`, stranger),
      await call('GET', `/api/chats/${id}`, stranger),
      await call('POST', `/api/chats/${id}/block`, stranger),
      await call('POST', `/api/chats/${id}/photos`, stranger),
    ]
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 404])
    expect(await ok('GET', '/api/chats', stranger)).toEqual([])
  })

  it('is listed latest first, with the other member, its last message and what is unread', async () => {
    const { renter, owner, id, send } = await newChat()
    const other = await newMember()
    const otherId = await open(other, owner)
    await note(otherId, 'Requested', other)
    await send(renter, 'Hello')
    await send(renter, 'Is 9 am all right?')

    expect(await ok('GET', '/api/chats', owner)).toMatchObject([
      { id, member: { id: renter.profile.id }, last_message: { text: 'Is 9 am all right?' }, unread: 2 },
      { id: otherId, member: { id: other.profile.id }, last_message: { sender_id: null }, unread: 1 },
    ])
    expect(await ok('GET', '/api/chats', renter)).toMatchObject([
      { member: { id: owner.profile.id }, unread: 0 },
    ])
  })
})

describe('messages', () => {
  it('are stored once for each sender and client id', async () => {
    const { renter, owner, path, send } = await newChat()
    const repeats = await Promise.all([1, 2, 3].map(() => send(renter, '<b>RØDE</b> 🎥', 'a')))
    await send(owner, 'Yes', 'a')

    expect(new Set(repeats.map(({ id }) => id)).size).toBe(1)
    expect((await ok('GET', path, owner)).map(({ text }) => text)).toEqual(['<b>RØDE</b> 🎥', 'Yes'])
  })

  it('are refused when blank or too long', async () => {
    const { renter, path } = await newChat()
    for (const text of [' \u200b\n', 'a'.repeat(5001)]) {
      expect((await call('POST', path, { ...renter, body: { text } })).status).toBe(422)
    }
  })

  it('are limited to sixty a minute', async () => {
    const { renter, path, send } = await newChat()
    for (let count = 0; count < 60; count++) await send(renter, 'Hello', 'a')
    expect((await call('POST', path, { ...renter, body: { text: 'Hello' } })).status).toBe(429)
  })

  it('carry a photo that only the two can open', async () => {
    const { renter, owner, id, path } = await newChat()
    const operator = await newMember()
    await site.runtime.db.execute(
      sql`update members set is_operator = true where id = ${operator.profile.id}`,
    )
    const grey = sharp({ create: { width: 400, height: 300, channels: 3, background: '#888' } })
    const body = new FormData()
    body.append('photos[]', new Blob([await grey.png().toBuffer()]), 'scratch.png')
    const [photo] = await ok('POST', `/api/chats/${id}/photos`, { ...renter, body })
    const statusFor = async (member, url = photo.url) => (await call('GET', url, member)).status
    expect(await statusFor(owner)).toBe(404)

    expect((await call('POST', path, { ...owner, body: { photo_id: photo.id } })).status).toBe(422)
    await ok('POST', path, { ...renter, body: { photo_id: photo.id } })
    expect(await ok('GET', path, owner)).toMatchObject([{ text: '', photo }])
    expect(await Promise.all([renter, owner, operator, {}].map((member) => statusFor(member)))).toEqual([
      200, 200, 404, 401,
    ])
    expect(await statusFor(operator, `/api/chats/${await open(operator, owner)}/photos/${photo.id}`)).toBe(
      404,
    )
    expect(await statusFor({}, `/media/photos/${photo.id}/${photo.width}.webp`)).toBe(404)
  })

  it('come fifty at a time, newest last', async () => {
    const { renter, id, path } = await newChat()
    const texts = Array.from({ length: 53 }, (_, index) => `Note ${index}`)
    for (const text of texts) await note(id, text)

    const latest = await ok('GET', path, renter)
    const earlier = await ok('GET', `${path}?before=${latest[0].id}`, renter)
    expect(latest).toHaveLength(50)
    expect([...earlier, ...latest].map(({ text }) => text)).toEqual(texts)
  })
})

describe('unread counts', () => {
  it('count a note for whoever did not cause it', async () => {
    const { renter, owner, id } = await newChat()
    await note(id, 'Requested', renter)
    expect([await unreadOf(renter), await unreadOf(owner)]).toEqual([[], [1]])
    await note(id, 'Expired')
    expect([await unreadOf(renter), await unreadOf(owner)]).toEqual([[1], [2]])
  })

  it('fall as far as the member has read, never rise again, and cover no future message', async () => {
    const { renter, owner, send, read } = await newChat()
    await read(owner)
    const first = await send(renter, 'One')
    await send(renter, 'Two')

    await read(owner, first.id)
    expect(await unreadOf(owner)).toEqual([1])
    await read(owner, 1_000_000)
    await read(owner, first.id)
    expect(await unreadOf(owner)).toEqual([])
    await send(renter, 'Three')
    expect(await unreadOf(owner)).toEqual([1])
    await read(owner)
    expect(await unreadOf(owner)).toEqual([])
  })
})

describe('the reminder of unread messages', () => {
  const remindersOf = async ({ profile }) =>
    (await inboxOf(profile.email)).flatMap(({ subject }) => / sent you (.+)/.exec(subject)?.[1] ?? [])

  it('goes after ten minutes, once for each run', async () => {
    const { renter, owner, send, read } = await newChat()
    await send(renter, 'One')
    await advance(0.15)
    await send(renter, 'Two')
    expect(await remindersOf(owner)).toEqual([])
    await advance(0.02)
    expect(await remindersOf(owner)).toEqual(['2 messages'])
    await send(renter, 'Three')
    await advance(1)
    expect(await remindersOf(owner)).toEqual(['2 messages'])

    await read(owner)
    await send(renter, 'Four')
    await advance(1)
    await Promise.all([site.runtime.jobs.sweepDeadlines(), site.runtime.jobs.sweepDeadlines()])
    expect((await remindersOf(owner)).toSorted()).toEqual(['2 messages', 'a message'])
    expect(await remindersOf(renter)).toEqual([])
  })

  it('does not go for what was read in time, a note or a blocked member', async () => {
    const { renter, owner, id, send, read } = await newChat()
    await send(renter, 'One')
    await read(owner)
    await note(id, 'Requested', renter)
    await advance(1)
    await send(renter, 'Two')
    await ok('POST', `/api/chats/${id}/block`, owner)
    await advance(1)
    expect(await remindersOf(owner)).toEqual([])
  })
})
