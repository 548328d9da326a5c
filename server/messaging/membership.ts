import { and, eq, ne } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import { chatMembers, chats } from './tables'

type Side = typeof chatMembers.$inferSelect

/** A chat as one of its members stands in it. */
export interface Sides {
  own: Side
  theirs: Side
  other: Member
}

export const otherSide = alias(chatMembers, 'other_side')

export const isOtherSide = and(
  eq(otherSide.chatId, chatMembers.chatId),
  ne(otherSide.memberId, chatMembers.memberId),
)

export const isSideOf = (memberId: number, chatId: number) =>
  and(eq(chatMembers.memberId, memberId), eq(chatMembers.chatId, chatId))

export async function requireMembership(db: Database, memberId: number, chatId: number): Promise<Sides> {
  const [sides] = await db
    .select({ own: chatMembers, theirs: otherSide, other: members })
    .from(chatMembers)
    .innerJoin(otherSide, isOtherSide)
    .innerJoin(members, eq(members.id, otherSide.memberId))
    .where(isSideOf(memberId, chatId))
  if (!sides) throw notFound('This chat')
  return sides
}

/** With one writer at a time, a chat's messages commit in order of id, and a read mark can skip none. */
export const lockChat = (tx: Database, chatId: number) =>
  tx.select().from(chats).where(eq(chats.id, chatId)).for('no key update')

export async function lockOwnChat(tx: Database, memberId: number, chatId: number) {
  await lockChat(tx, chatId)
  return requireMembership(tx, memberId, chatId)
}

/** The ids of those with whom a member has an open order. Orders come after chats, so callers bring this. */
export type OpenOrderPartners = (db: Database, memberId: number) => Promise<number[]>

export const hasBlock = ({ own, theirs }: Sides) => Boolean(own.blockedAt ?? theirs.blockedAt)

export const isReachable = ({ suspendedAt, closedAt }: Member) => !suspendedAt && !closedAt

/** A block waits for the pair's open orders, since the two must still arrange a pickup or a return. */
export const canSend = (sides: Sides, partnerIds: number[]) =>
  isReachable(sides.other) && (!hasBlock(sides) || partnerIds.includes(sides.other.id))

export async function requireCanSend(db: Database, sides: Sides, openOrderPartners: OpenOrderPartners) {
  if (canSend(sides, hasBlock(sides) ? await openOrderPartners(db, sides.own.memberId) : [])) return
  const isOwnDoing = sides.own.blockedAt && isReachable(sides.other)
  throw conflict(isOwnDoing ? 'Unblock this member to message them' : 'This member cannot be messaged')
}
