import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { photoForm } from '../main-job/steps'
import type { Scene } from './scene'

const uploaded = z.tuple([z.object({ id: z.string(), url: z.string() })])

/** One party to a rental writes to the other. */
export async function chat({ rig: { site }, chance, acknowledged }: Scene, { hasPhoto = false } = {}) {
  if (acknowledged.rentals.length === 0) return
  const { chatId, renter, owner } = chance.pick(acknowledged.rentals)
  const token = chance.pick([renter, owner])
  const path = `/api/chats/${chatId}`

  const [photo] = hasPhoto ? await site.post(uploaded, `${path}/photos`, await photoForm(), token) : []
  const clientId = randomUUID()
  const message = { text: `Message ${clientId}`, client_id: clientId, photo_id: photo?.id }
  const { id } = await site.post(z.object({ id: z.number() }), `${path}/messages`, message, token)
  acknowledged.messages.push({ id, text: message.text })
  if (photo) acknowledged.photos.push({ url: photo.url, token })
}
