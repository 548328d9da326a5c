import { and, desc, eq, lt } from 'drizzle-orm'
import { MESSAGES_PER_PAGE } from '@/lib/chat'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { requireMembership } from './membership'
import { presentMessage } from './present-message'
import { messages } from './tables'

/** The latest page, or the page before a message, newest last. */
export async function listMessages({ db }: Runtime, member: Member, chatId: number, before?: number) {
  await requireMembership(db, member.id, chatId)
  const newestFirst = await db
    .select()
    .from(messages)
    .where(and(eq(messages.chatId, chatId), before === undefined ? undefined : lt(messages.id, before)))
    .orderBy(desc(messages.id))
    .limit(MESSAGES_PER_PAGE)
  return newestFirst.toReversed().map(presentMessage)
}
