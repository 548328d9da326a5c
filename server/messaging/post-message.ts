import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { requireMembership } from './membership'
import { presentMessage } from './present-message'
import { chats, messages } from './tables'

/** With one writer at a time, a chat's messages commit in order of id, and a read mark can skip none. */
const lockChat = (tx: Database, chatId: number) =>
  tx.select({ id: chats.id }).from(chats).where(eq(chats.id, chatId)).for('no key update')

interface OrderNote {
  chatId: number
  orderId: string
  text: string
  /** The member who caused it, for whom it is not unread. */
  actorId?: number | null
}

export async function postOrderNote({ clock }: Runtime, tx: Database, { actorId, ...note }: OrderNote) {
  await lockChat(tx, note.chatId)
  await tx.insert(messages).values({ ...note, kind: 'order_note', authorId: actorId, createdAt: clock.now() })
}

export function sendMessage(
  { db, clock }: Runtime,
  { id: authorId }: Member,
  chatId: number,
  { text, client_id: clientId }: { text: string; client_id?: string },
) {
  return db.transaction(async (tx) => {
    await requireMembership(tx, authorId, chatId)
    await lockChat(tx, chatId)

    if (clientId) {
      const [earlier] = await tx
        .select()
        .from(messages)
        .where(
          and(eq(messages.chatId, chatId), eq(messages.authorId, authorId), eq(messages.clientId, clientId)),
        )
      if (earlier) return presentMessage(earlier)
    }

    const message = { chatId, authorId, text, clientId, kind: 'text', createdAt: clock.now() } as const
    return presentMessage(onlyRow(await tx.insert(messages).values(message).returning()))
  })
}
