import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { mayLogIn, members } from '@/server/accounts/tables'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { findChatId } from './find-chat'
import { isSideOf } from './membership'
import { openChat } from './open-chat'
import { chatMembers } from './tables'

const isReachable = and(isNotNull(members.signUpCompletedAt), mayLogIn)

export const startChat = (runtime: Runtime, member: Member, otherId: number) =>
  runtime.db.transaction(async (tx) => {
    if (!member.signUpCompletedAt) throw conflict('Finish signing up before starting a chat')
    const existing = await findChatId(tx, member.id, otherId)
    if (!existing && (await tx.$count(members, and(eq(members.id, otherId), isReachable))) === 0) {
      throw notFound('This member')
    }
    const id = existing ?? (await openChat(runtime, tx, member.id, otherId))
    await tx
      .update(chatMembers)
      .set({ startedAt: runtime.clock.now() })
      .where(and(isSideOf(member.id, id), isNull(chatMembers.startedAt)))
    return { id }
  })
