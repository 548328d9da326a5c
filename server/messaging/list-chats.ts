import { desc, eq, sql } from 'drizzle-orm'
import type { Chat } from '@/lib/api/contracts/messaging'
import { presentPublicMember, type Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import type { Runtime } from '@/server/platform/runtime'
import { presentMessage } from './present-message'
import { chatMembers, chats, messages } from './tables'
import { unreadCounts } from './unread'

const otherMemberId = sql`coalesce(nullif(${chats.lowerMemberId}, ${chatMembers.memberId}), ${chats.higherMemberId})`
const lastMessageId = sql`(select max(latest.id) from ${messages} as latest where latest.chat_id = ${chats.id})`

export async function listChats({ db, clock }: Runtime, member: Member): Promise<Chat[]> {
  const rows = await db
    .select({ id: chats.id, other: members, lastMessage: messages })
    .from(chatMembers)
    .innerJoin(chats, eq(chats.id, chatMembers.chatId))
    .innerJoin(members, eq(members.id, otherMemberId))
    .leftJoin(messages, eq(messages.id, lastMessageId))
    .where(eq(chatMembers.memberId, member.id))
    .orderBy(
      desc(sql`coalesce(${messages.createdAt}, ${chats.createdAt})`),
      desc(messages.id),
      desc(chats.id),
    )
  const unread = new Map((await unreadCounts(db, member.id)).map((chat) => [chat.chat_id, chat.messages]))

  return rows.map(({ id, other, lastMessage }) => ({
    id,
    member: presentPublicMember(other, clock.now()),
    last_message: lastMessage && presentMessage(lastMessage),
    unread: unread.get(id) ?? 0,
  }))
}
