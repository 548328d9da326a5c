import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { isChatOf } from './find-chat'
import { chatMembers, chats } from './tables'

/** The id of the pair's one chat, which is made if they have none. */
export async function openChat({ clock }: Runtime, tx: Database, memberA: number, memberB: number) {
  if (memberA === memberB) throw conflict('You cannot message yourself')
  const lowerMemberId = Math.min(memberA, memberB)
  const higherMemberId = Math.max(memberA, memberB)

  const [created] = await tx
    .insert(chats)
    .values({ lowerMemberId, higherMemberId, createdAt: clock.now() })
    .onConflictDoNothing()
    .returning()
  if (created) {
    await tx
      .insert(chatMembers)
      .values([memberA, memberB].map((memberId) => ({ memberId, chatId: created.id })))
    return created.id
  }

  return onlyRow(await tx.select().from(chats).where(isChatOf(memberA, memberB))).id
}
