import { and, eq } from 'drizzle-orm'
import type { NewMessage } from '@/lib/api/contracts/messaging'
import { addMs } from '@/lib/calendar/durations'
import { UNREAD_REMINDER_MS } from '@/lib/messaging/chat'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import { limitRate } from '@/server/platform/rate-limits'
import { broadcast } from '@/server/platform/realtime'
import type { Runtime } from '@/server/platform/runtime'
import { requireUpload } from './chat-photos'
import { findMessages } from './list-messages'
import { isSideOf, lockChat, lockOwnChat, requireCanSend, type OpenOrderPartners } from './membership'
import { presentMessage } from './present-message'
import { chatMembers, messages } from './tables'
import { unreadOfBoth } from './unread'

/** The sender hears of it too, for the sake of their other tabs. */
async function store(
  runtime: Runtime,
  tx: Database,
  values: Omit<typeof messages.$inferInsert, 'createdAt'>,
) {
  const stored = await insertRow(tx, messages, { ...values, createdAt: runtime.clock.now() })
  const { id, chat_id, sender_id } = presentMessage(stored, null)
  for (const { memberId, unread } of await unreadOfBoth(tx, chat_id)) {
    await broadcast(runtime, tx, memberId, 'message', { message: { id, chat_id, sender_id }, unread })
  }
  return stored
}

interface OrderNote {
  chatId: number
  orderId: string
  orderLabel?: string
  text: string
  /** The member who caused it, for whom it is not unread. */
  actorId?: number | null
}

/** A block does not stop it: the parties to an order must hear what becomes of it. */
export async function postOrderNote(runtime: Runtime, tx: Database, { actorId, ...note }: OrderNote) {
  await lockChat(tx, note.chatId)
  await store(runtime, tx, { ...note, kind: 'order_note', authorId: actorId })
}

export async function sendMessage(
  runtime: Runtime,
  { id: authorId }: Member,
  chatId: number,
  { text, photo_id: photoId, client_id: clientId }: NewMessage,
  openOrderPartners: OpenOrderPartners,
) {
  await limitRate(runtime, 'message', authorId)
  return runtime.db.transaction(async (tx) => {
    const sides = await lockOwnChat(tx, authorId, chatId)
    if (clientId) {
      const isRepeat = and(eq(messages.authorId, authorId), eq(messages.clientId, clientId))
      const [earlier] = await findMessages(tx, chatId, isRepeat)
      if (earlier) return earlier
    }
    await requireCanSend(tx, sides, openOrderPartners)

    const photo = photoId ? await requireUpload(tx, authorId, photoId) : null
    const stored = await store(runtime, tx, { chatId, authorId, text, photoId, clientId, kind: 'text' })
    if (!sides.theirs.unreadSince) {
      await tx
        .update(chatMembers)
        .set({ unreadSince: stored.createdAt, remindAt: addMs(stored.createdAt, UNREAD_REMINDER_MS) })
        .where(isSideOf(sides.other.id, chatId))
    }
    return presentMessage(stored, photo)
  })
}
