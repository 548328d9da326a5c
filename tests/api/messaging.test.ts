import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { openChat, postOrderNote, unreadCounts } from '@/server/messaging'
import { call, ok } from '../support/call-api'
import { newMember, startSite } from '../support/site'

const site = startSite()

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

  it('does not exist for a stranger', async () => {
    const { id, path } = await newChat()
    const stranger = await newMember()
    const answers = [
      await call('GET', path, stranger),
      await call('POST', path, { ...stranger, body: { text: 'Hello' } }),
      await call('POST', `/api/chats/${id}/read`, stranger),
    ]
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404])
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
