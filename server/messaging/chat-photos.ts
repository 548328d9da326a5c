import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { servePrivatePhoto, uploadPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { invalid, notFound } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { requireCanSend, requireMembership, type OpenOrderPartners } from './membership'
import { PHOTO_COLUMNS, presentChatPhoto } from './present-message'
import { messages } from './tables'

export async function uploadChatPhotos(
  runtime: Runtime,
  member: Member,
  chatId: number,
  request: Request,
  openOrderPartners: OpenOrderPartners,
) {
  await requireCanSend(runtime.db, await requireMembership(runtime.db, member.id, chatId), openOrderPartners)
  await limitRate(runtime, 'upload', member.id)
  const stored = await uploadPhotos(runtime, member.id, request, 'private')
  return stored.map((photo) => presentChatPhoto(chatId, photo))
}

export async function requireUpload(db: Database, uploaderId: number, photoId: string) {
  const [photo] = await db
    .select(PHOTO_COLUMNS)
    .from(photos)
    .where(and(eq(photos.id, photoId), eq(photos.uploaderId, uploaderId), eq(photos.visibility, 'private')))
  if (!photo) throw invalid('photo_id', 'That photo could not be found. Add it again')
  return photo
}

/** For the chat's two members. The console has its own call, for a pair with an order or a report. */
export async function serveChatPhoto(
  runtime: Runtime,
  member: Member,
  { id: chatId, photoId }: { id: number; photoId: string },
  width?: number,
) {
  await requireMembership(runtime.db, member.id, chatId)
  const wasSent = and(eq(messages.chatId, chatId), eq(messages.photoId, photoId))
  if ((await runtime.db.$count(messages, wasSent)) === 0) throw notFound('This photo')
  return servePrivatePhoto(runtime, photoId, width)
}
