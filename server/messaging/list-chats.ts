import { and, count, desc, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm'
import type { Chat } from '@/lib/api/contracts/messaging'
import { presentPublicMember, type Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { photos } from '@/server/photos/tables'
import { onlyRow } from '@/server/platform/database/rows'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import { notFound } from '@/server/platform/http/refusal'
import { containing } from '@/server/platform/like-pattern'
import type { Runtime } from '@/server/platform/runtime'
import { canSend, hasBlock, isOtherSide, isSideOf, otherSide, type OpenOrderPartners } from './membership'
import { PHOTO_COLUMNS, presentMessage } from './present-message'
import { chatMembers, messages } from './tables'
import { unreadCounts } from './unread'

const CHATS_PER_PAGE = 50
const LEAD_IN_CHARACTERS = 12

const lastMessageId = sql`(select max(latest.id) from ${messages} as latest where latest.chat_id = ${chatMembers.chatId})`

/** A chat with nothing in it is listed only for whoever asked for it. */
const isListed = or(isNotNull(chatMembers.startedAt), isNotNull(lastMessageId))

const latestTextWith = (words: string) => sql<string | null>`(
  select said.text from ${messages} as said
  where said.chat_id = ${chatMembers.chatId} and said.text ilike ${containing(words)}
  order by said.id desc limit 1)`

/** Starts just before the words, since the list shows only one short line. */
function excerptWith(words: string, text: string) {
  const start = Math.max(0, text.toLowerCase().indexOf(words.toLowerCase()))
  const before = [...text.slice(0, start)]
  return before.length > LEAD_IN_CHARACTERS
    ? `…${before.slice(-LEAD_IN_CHARACTERS).join('')}${text.slice(start)}`
    : text
}

/** Only the public name is searched: a match on the whole surname would give it away. */
function matches(words: string) {
  const pattern = containing(words)
  return or(
    sql`${members.firstName} || ' ' || left(${members.lastName}, 1) || '.' ilike ${pattern}`,
    sql`exists (select from ${messages} as said where said.chat_id = ${chatMembers.chatId} and said.text ilike ${pattern})`,
  )
}

async function readChats(
  { db, clock }: Runtime,
  member: Member,
  openOrderPartners: OpenOrderPartners,
  condition?: SQL,
  page = 1,
  words = '',
): Promise<Chat[]> {
  const found = words ? latestTextWith(words) : sql<null>`null`
  const rows = await db
    .select({
      own: chatMembers,
      theirs: otherSide,
      other: members,
      last: messages,
      photo: PHOTO_COLUMNS,
      found,
    })
    .from(chatMembers)
    .innerJoin(otherSide, isOtherSide)
    .innerJoin(members, eq(members.id, otherSide.memberId))
    .leftJoin(messages, eq(messages.id, lastMessageId))
    .leftJoin(photos, eq(photos.id, messages.photoId))
    .where(condition)
    .orderBy(
      desc(sql`coalesce(${messages.createdAt}, ${chatMembers.startedAt})`),
      desc(messages.id),
      desc(chatMembers.chatId),
    )
    .limit(CHATS_PER_PAGE)
    .offset(offsetOf(page, CHATS_PER_PAGE))
  const unread = new Map((await unreadCounts(db, member.id)).map((chat) => [chat.chat_id, chat.messages]))
  const partnerIds = rows.some(hasBlock) ? await openOrderPartners(db, member.id) : []

  return rows.map(({ last, photo, found: text, ...sides }) => ({
    id: sides.own.chatId,
    member: presentPublicMember(sides.other, clock.now()),
    last_message: last && presentMessage(last, photo),
    match: text ? excerptWith(words, text) : undefined,
    unread: unread.get(sides.own.chatId) ?? 0,
    read_up_to: sides.theirs.lastReadMessageId,
    is_blocked: sides.own.blockedAt !== null,
    can_send: canSend(sides, partnerIds),
  }))
}

export async function listChats(
  runtime: Runtime,
  member: Member,
  { q, page = 1 }: { q?: string; page?: number },
  openOrderPartners: OpenOrderPartners,
) {
  const condition = and(eq(chatMembers.memberId, member.id), isListed, q ? matches(q) : undefined)
  const { total } = onlyRow(
    await runtime.db
      .select({ total: count() })
      .from(chatMembers)
      .innerJoin(otherSide, isOtherSide)
      .innerJoin(members, eq(members.id, otherSide.memberId))
      .where(condition),
  )
  return pageOf(
    await readChats(runtime, member, openOrderPartners, condition, page, q),
    total,
    page,
    CHATS_PER_PAGE,
  )
}

export async function getChat(
  runtime: Runtime,
  member: Member,
  chatId: number,
  openOrderPartners: OpenOrderPartners,
) {
  const [chat] = await readChats(runtime, member, openOrderPartners, isSideOf(member.id, chatId))
  if (!chat) throw notFound('This chat')
  return chat
}
