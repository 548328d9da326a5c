import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { isSideOf, lockOwnChat } from './membership'
import { chatMembers } from './tables'
import { publishChatChange } from './unread'

export const setBlocked = (runtime: Runtime, member: Member, chatId: number, isBlocked: boolean) =>
  runtime.db.transaction(async (tx) => {
    const { own } = await lockOwnChat(tx, member.id, chatId)
    if (isBlocked === (own.blockedAt !== null)) return
    await tx
      .update(chatMembers)
      .set({ blockedAt: isBlocked ? runtime.clock.now() : null })
      .where(isSideOf(member.id, chatId))
    await publishChatChange(runtime, tx, chatId)
  })
