import { and, desc, eq, lt, type SQL } from 'drizzle-orm'
import { MESSAGES_PER_PAGE } from '@/lib/messaging/chat'
import type { Member } from '@/server/accounts'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { requireMembership } from './membership'
import { PHOTO_COLUMNS, presentMessage } from './present-message'
import { messages } from './tables'

/** A page of the latest that match, newest last. */
export async function findMessages(db: Database, chatId: number, condition?: SQL) {
  const newestFirst = await db
    .select({ message: messages, photo: PHOTO_COLUMNS })
    .from(messages)
    .leftJoin(photos, eq(photos.id, messages.photoId))
    .where(and(eq(messages.chatId, chatId), condition))
    .orderBy(desc(messages.id))
    .limit(MESSAGES_PER_PAGE)
  return newestFirst.toReversed().map(({ message, photo }) => presentMessage(message, photo))
}

/** The latest page, or the page before a message. */
export async function listMessages({ db }: Runtime, member: Member, chatId: number, before?: number) {
  await requireMembership(db, member.id, chatId)
  return findMessages(db, chatId, before === undefined ? undefined : lt(messages.id, before))
}
