import { and, eq, inArray } from 'drizzle-orm'
import type { OrderPhoto } from '@/lib/api/contracts/orders-parts'
import { EVIDENCE_LIMITS } from '@/lib/order/handovers'
import type { Party } from '@/lib/order/lifecycle'
import { UNDER_WAY } from '@/lib/order/statuses'
import type { Member } from '@/server/accounts'
import { requireUploadedBy, servePrivatePhoto, uploadPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { lockOrder, requireOwnOrder, roleOf, type StoredOrder } from './order'
import { orderPhotos } from './tables'

const { photosPerParty } = EVIDENCE_LIMITS

const tooManyPhotos = () => invalid('photos', `You can add at most ${photosPerParty} photos to an order`)

const countShared = (db: Database, order: StoredOrder, by: Party) =>
  db.$count(orderPhotos, and(eq(orderPhotos.orderId, order.id), eq(orderPhotos.by, by)))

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

/**
 * Lets the other party and the operator open photos that this party uploaded. Gives their ids, each once.
 * Call it under the order's lock, so that simultaneous calls cannot pass the limit together.
 */
export async function sharePhotos(tx: Database, order: StoredOrder, by: Party, ids: string[]) {
  const photoIds = [...new Set(ids.map((id) => id.toLowerCase()))]
  if (photoIds.length === 0) return photoIds
  await requireUploadedBy(tx, by === 'owner' ? order.ownerId : order.renterId, photoIds)
  const added = await tx
    .insert(orderPhotos)
    .values(photoIds.map((photoId) => ({ orderId: order.id, photoId, by })))
    .onConflictDoNothing()
    .returning()
  if (added.length > 0 && (await countShared(tx, order, by)) > photosPerParty) throw tooManyPhotos()
  return photoIds
}

export async function uploadOrderPhotos(runtime: Runtime, member: Member, orderId: string, request: Request) {
  const { db } = runtime
  await limitRate(runtime, 'upload', member.id)
  const order = await requireOwnOrder(db, member, orderId)
  const by = roleOf(order, member)
  if (!UNDER_WAY.includes(order.status))
    throw conflict('Photos can be added only while a rental is under way')
  if ((await countShared(db, order, by)) >= photosPerParty) throw tooManyPhotos()

  const ids = (await uploadPhotos(runtime, member.id, request, 'private')).map(({ id }) => id)
  const photoIds = await db.transaction(async (tx) => sharePhotos(tx, await lockOrder(tx, order.id), by, ids))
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
