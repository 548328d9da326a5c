import type { Scene } from '../scene'

export async function lostMessages({ rig, acknowledged }: Scene) {
  const stored = await rig.query<{ id: number; text: string }>(
    `select id, text from messages where kind = 'text'`,
  )
  return acknowledged.messages.flatMap(({ id, text }) => {
    const copies = stored.filter((message) => message.text === text)
    return copies.length === 1 && copies[0]?.id === id
      ? []
      : `Message ${id} is stored ${copies.length} times.`
  })
}

export async function lostPhotos({ rig, members, acknowledged }: Scene) {
  const covers = members.owners.map(({ listing, token }) => ({ url: listing.photoUrl, token }))
  const breaches = []
  for (const { url, token } of [...covers, ...acknowledged.photos]) {
    const response = await fetch(new URL(url, rig.site.url), {
      headers: { authorization: `Bearer ${token}` },
    })
    const { byteLength } = await response.arrayBuffer()
    if (!response.ok || byteLength === 0) breaches.push(`${url} answers ${response.status}.`)
  }
  return breaches
}

export async function lostMail({ rig: { query, mail }, acknowledged }: Scene) {
  const queued = await query<{ id: string }>(
    `select data->'payload'->>'messageId' as id from pgboss.job where data->>'name' = 'send-mail'`,
  )
  const arrived = new Set(mail.received.map(({ messageId }) => messageId))
  const untold = acknowledged.rentals.filter(
    ({ id }) => !mail.received.some(({ text }) => text?.includes(id)),
  )
  return [
    ...queued.filter(({ id }) => !arrived.has(id)).map(({ id }) => `The mail ${id} never arrived.`),
    ...untold.map(({ id }) => `No mail tells of order ${id}.`),
  ]
}
