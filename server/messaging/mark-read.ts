import { and, eq, gt, lte, max, min } from 'drizzle-orm'
import { addMs } from '@/lib/calendar/durations'
import { UNREAD_REMINDER_MS } from '@/lib/messaging/chat'
import type { Member } from '@/server/accounts'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { isSideOf, lockOwnChat } from './membership'
import { chatMembers, messages } from './tables'
import { broadcastChatChange } from './unread'

/** The mark never moves back, and never past the last message that exists. */
export const markChatRead = (runtime: Runtime, member: Member, chatId: number, upTo?: number) =>
  runtime.db.transaction(async (tx) => {
    const { own, other } = await lockOwnChat(tx, member.id, chatId)
    const isInChat = eq(messages.chatId, chatId)
    const { mark } = onlyRow(
      await tx
        .select({ mark: max(messages.id) })
        .from(messages)
        .where(and(isInChat, upTo === undefined ? undefined : lte(messages.id, upTo))),
    )
    if (!mark || mark <= own.lastReadMessageId) return

    const { unreadSince } = onlyRow(
      await tx
        .select({ unreadSince: min(messages.createdAt) })
        .from(messages)
        .where(
          and(isInChat, gt(messages.id, mark), eq(messages.kind, 'text'), eq(messages.authorId, other.id)),
        ),
    )
    const remindAt = unreadSince && own.remindAt && addMs(unreadSince, UNREAD_REMINDER_MS)
    await tx
      .update(chatMembers)
      .set({ lastReadMessageId: mark, unreadSince, remindAt })
      .where(isSideOf(member.id, chatId))
    await broadcastChatChange(runtime, tx, chatId)
  })
