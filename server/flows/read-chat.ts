import { and, eq, isNotNull } from 'drizzle-orm'
import type { ChatDetails } from '@/lib/api/contracts/messaging'
import type { Member } from '@/server/accounts'
import { getChat } from '@/server/messaging'
import { orders } from '@/server/orders/tables'
import type { Runtime } from '@/server/platform/runtime'
import { openOrderPartners } from './open-order-partners'

export async function readChat(runtime: Runtime, member: Member, chatId: number): Promise<ChatDetails> {
  const chat = await getChat(runtime, member, chatId, openOrderPartners)
  const acceptedBetween = (renterId: number, ownerId: number) =>
    runtime.db.$count(
      orders,
      and(eq(orders.renterId, renterId), eq(orders.ownerId, ownerId), isNotNull(orders.acceptedAt)),
    )
  const counts = await Promise.all([
    acceptedBetween(member.id, chat.member.id),
    acceptedBetween(chat.member.id, member.id),
  ])
  return { ...chat, has_accepted_order: counts.some((count) => count > 0) }
}
