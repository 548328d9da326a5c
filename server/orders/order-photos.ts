import { and, eq, inArray } from 'drizzle-orm'
import type { OrderPhoto } from '@/lib/api/contracts/orders-parts'
import { EVIDENCE_LIMITS } from '@/lib/orders/handovers'
import type { Party } from '@/lib/orders/lifecycle'
import { UNDER_WAY } from '@/lib/orders/statuses'
import type { Member } from '@/server/accounts'
import { missingPhoto, servePrivatePhoto, uploadPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { lockOrder, requireOwnOrder, roleOf, type StoredOrder } from './order'
import { orderPhotos } from './tables'

const { photosPerParty } = EVIDENCE_LIMITS

const tooManyPhotos = () => invalid('photos', `You can add at most ${photosPerParty} photos to an order`)

const isUploadedBy = (order: StoredOrder, by: Party) =>
  and(eq(orderPhotos.orderId, order.id), eq(orderPhotos.by, by))

/** Gives a look-up of the photos of these orders. */
export async function readOrderPhotos(db: Database, orderIds: string[]) {
  const rows = await db
    .select({ orderId: orderPhotos.orderId, photo: photos })
    .from(orderPhotos)
    .innerJoin(photos, eq(photos.id, orderPhotos.photoId))
    .where(inArray(orderPhotos.orderId, orderIds))
  const byId = new Map(rows.map(({ photo }) => [photo.id, photo]))

  return ({ orderId, photoIds }: { orderId: string; photoIds: string[] }): OrderPhoto[] =>
    photoIds
      .flatMap((id) => byId.get(id) ?? [])
      .map(({ id, width, height, placeholder, createdAt }) => ({
        id,
        url: `/api/orders/${orderId}/photos/${id}`,
        width,
        height,
        placeholder,
        uploaded_at: createdAt.toISOString(),
      }))
}

/** Evidence is only what this party uploaded to this order. Gives the photos' ids, each once. */
export async function requireEvidence(tx: Database, order: StoredOrder, by: Party, ids: string[]) {
  const photoIds = [...new Set(ids.map((id) => id.toLowerCase()))]
  if (photoIds.length === 0) return photoIds
  const found = await tx.$count(
    orderPhotos,
    and(isUploadedBy(order, by), inArray(orderPhotos.photoId, photoIds)),
  )
  if (found < photoIds.length) throw missingPhoto()
  return photoIds
}

export async function uploadOrderPhotos(runtime: Runtime, member: Member, orderId: string, request: Request) {
  const { db } = runtime
  await limitRate(runtime, 'upload', member.id)
  const order = await requireOwnOrder(db, member, orderId)
  const by = roleOf(order, member)
  if (!UNDER_WAY.includes(order.status))
    throw conflict('Photos can be added only while a rental is under way')
  if ((await db.$count(orderPhotos, isUploadedBy(order, by))) >= photosPerParty) throw tooManyPhotos()

  const photoIds = (await uploadPhotos(runtime, member.id, request, 'private')).map(({ id }) => id)
  await db.transaction(async (tx) => {
    // Under the order's lock, simultaneous calls cannot pass the limit together.
    await lockOrder(tx, order.id)
    await tx.insert(orderPhotos).values(photoIds.map((photoId) => ({ orderId: order.id, photoId, by })))
    if ((await tx.$count(orderPhotos, isUploadedBy(order, by))) > photosPerParty) throw tooManyPhotos()
  })
  const photosOf = await readOrderPhotos(db, [order.id])
  return photosOf({ orderId: order.id, photoIds })
}

export async function serveOrderPhoto(
  runtime: Runtime,
  member: Member,
  { orderId, photoId }: { orderId: string; photoId: string },
  width?: number,
) {
  const { db } = runtime
  if (!member.isOperator) await requireOwnOrder(db, member, orderId)
  const isOfOrder = and(eq(orderPhotos.orderId, orderId), eq(orderPhotos.photoId, photoId))
  if ((await db.$count(orderPhotos, isOfOrder)) === 0) throw notFound('This photo')
  return servePrivatePhoto(runtime, photoId, width)
}
