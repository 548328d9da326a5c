import { and, eq, isNotNull, or } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { isOtherSide, isSideOf, lockOwnChat, otherSide } from './membership'
import { chatMembers } from './tables'
import { broadcastChatChange } from './unread'

export const setBlocked = (runtime: Runtime, member: Member, chatId: number, isBlocked: boolean) =>
  runtime.db.transaction(async (tx) => {
    const { own } = await lockOwnChat(tx, member.id, chatId)
    if (isBlocked === (own.blockedAt !== null)) return
    await tx
      .update(chatMembers)
      .set({ blockedAt: isBlocked ? runtime.clock.now() : null })
      .where(isSideOf(member.id, chatId))
    // Nobody is reminded of what was written before a block.
    if (isBlocked)
      await tx
        .update(chatMembers)
        .set({ unreadSince: null, remindAt: null })
        .where(eq(chatMembers.chatId, chatId))
    await broadcastChatChange(runtime, tx, chatId)
  })

/** Everyone whom the member blocks or is blocked by. */
export async function findBlocks(db: Database, memberId: number) {
  const blocks = await db
    .select({ otherId: otherSide.memberId, blockedAt: chatMembers.blockedAt })
    .from(chatMembers)
    .innerJoin(otherSide, isOtherSide)
    .where(
      and(
        eq(chatMembers.memberId, memberId),
        or(isNotNull(chatMembers.blockedAt), isNotNull(otherSide.blockedAt)),
      ),
    )
  return blocks.map(({ otherId, blockedAt }) => ({ otherId, isOwn: blockedAt !== null }))
}
