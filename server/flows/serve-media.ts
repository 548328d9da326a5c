import { and, eq, exists, sql } from 'drizzle-orm'
import { NextRequest } from 'next/server'
import { z } from 'zod'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { authenticate } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { isPublic, listingPhotos, listings } from '@/server/listings/tables'
import { hasParty } from '@/server/orders'
import { orderLines, orders } from '@/server/orders/tables'
import { renditionKey } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import { prepareOnce } from '@/server/platform/database/prepare-once'
import { bearerToken } from '@/server/platform/http/bearer-token'
import type { Runtime } from '@/server/platform/runtime'

/** A browser keeps what it was shown for five minutes. A shared cache must ask each time, and gets a 304. */
const FOR_ANYONE = { 'cache-control': 'public, max-age=300, s-maxage=0, must-revalidate' }
const FOR_THIS_READER = { 'cache-control': 'private, no-store' }

/** Who may see a photo follows from what shows it at this moment, so no way of removing one can be missed. */
const photoQuery = prepareOnce('served_photo', (db) => {
  const isAvatar = exists(
    db
      .select({ id: members.id })
      .from(members)
      .where(and(eq(members.id, photos.uploaderId), eq(members.avatarPhotoId, photos.id))),
  )
  // Only its uploader has the address of a photo that was never on show, so a program may fetch it without a login.
  const isJustUploaded = sql`${photos.awaitsUse} and ${photos.createdAt} > ${sql.placeholder('uploadedSince')}`
  const isHidden = sql`${listings.publishedAt} is not null or ${listings.takedownReason} is not null or ${listings.isWithheld}`
  const ofItsListings = db
    .select({ isShown: sql`bool_or(${isPublic}) or not bool_or(${isHidden})` })
    .from(listingPhotos)
    .innerJoin(listings, eq(listings.id, listingPhotos.listingId))
    .where(eq(listingPhotos.photoId, photos.id))

  return db
    .select({
      id: photos.id,
      uploaderId: photos.uploaderId,
      widths: photos.widths,
      isForAnyone: sql<boolean>`(${isJustUploaded}) or ${isAvatar} or (${ofItsListings}) is true`,
      isOwnersToSee: sql<boolean>`${photos.awaitsUse} or (${ofItsListings}) is not null`,
    })
    .from(photos)
    .where(and(eq(photos.id, sql.placeholder('id')), eq(photos.visibility, 'public')))
})

/** The key is only compared with the photo's own keys, so no other stored file can be named. */
async function findPhotoAt({ db, clock }: Runtime, key: string) {
  const id = z.guid().safeParse(key.split('/')[1]).data
  const uploadedSince = addMs(clock.now(), -HOUR_MS).toISOString()
  const [photo] = id ? await photoQuery(db).execute({ id, uploadedSince }) : []
  return photo?.widths.some((width) => renditionKey(photo.id, width) === key) ? photo : undefined
}

type FoundPhoto = NonNullable<Awaited<ReturnType<typeof findPhotoAt>>>

/** An <img> is part of its page, so the page's cookie serves for it. */
async function readerOf(runtime: Runtime, request: Request) {
  const { cookies } = new NextRequest(request.url, { headers: request.headers })
  const token = bearerToken(request) ?? cookies.get(COOKIES.token)?.value
  return token ? (await authenticate(runtime, token))?.member : undefined
}

/** An unsaved or hidden photo is for its owner, and an order's frozen cover for its parties. The operator sees both. */
async function isKeptForReader(runtime: Runtime, request: Request, photo: FoundPhoto) {
  const reader = await readerOf(runtime, request)
  if (!reader) return false
  if (photo.isOwnersToSee && (reader.isOperator || reader.id === photo.uploaderId)) return true

  const [frozen] = await runtime.db
    .select({ id: orders.id })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(
      and(
        eq(orders.ownerId, photo.uploaderId),
        eq(orderLines.photoId, photo.id),
        reader.isOperator ? undefined : hasParty(reader.id),
      ),
    )
    .limit(1)
  return frozen !== undefined
}

const missing = () => new Response('Not found', { status: 404, headers: { 'cache-control': 'no-store' } })

/** Answers `/media/{key}` with a rendition of a listing's photo or of an avatar. */
export async function serveMedia(runtime: Runtime, request: Request) {
  const key = new URL(request.url).pathname.slice('/media/'.length)
  const photo = await findPhotoAt(runtime, key)
  if (!photo || !(photo.isForAnyone || (await isKeptForReader(runtime, request, photo)))) return missing()

  // A rendition never changes: a new picture gets a new id.
  const etag = `"${photo.id}"`
  const headers = { ...(photo.isForAnyone ? FOR_ANYONE : FOR_THIS_READER), etag }
  if (request.headers.get('if-none-match')?.includes(etag))
    return new Response(null, { status: 304, headers })

  const bytes = await runtime.storage.get(key)
  if (!bytes) return missing()
  return new Response(bytes, {
    headers: {
      ...headers,
      'content-type': 'image/webp',
      'content-length': String(bytes.length),
      'x-content-type-options': 'nosniff',
    },
  })
}
