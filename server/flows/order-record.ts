import { eq } from 'drizzle-orm'
import { z } from 'zod'
import { publicName } from '@/lib/accounts/account-rules'
import type { Identity, OrderRecord } from '@/lib/orders/documents/order-record'
import { fullName, getMember, type Member } from '@/server/accounts'
import { getOrder, linesOf, pickupAddressOf } from '@/server/orders'
import { orders } from '@/server/orders/tables'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'

function identityOf(member: Member, isAccepted: boolean): Identity {
  const { firstName, lastName } = member
  return {
    name: isAccepted ? fullName(member) : publicName(firstName, lastName),
    phone: isAccepted ? member.phone : null,
    joinedAt: member.createdAt.toISOString(),
    identityVerifiedAt: member.identityVerifiedAt?.toISOString() ?? null,
    emailVerifiedAt: member.emailVerifiedAt?.toISOString() ?? null,
    phoneVerifiedAt: member.phoneVerifiedAt?.toISOString() ?? null,
  }
}

function partyOf({ renterId, ownerId }: typeof orders.$inferSelect, { id }: Member) {
  if (id === renterId) return 'renter' as const
  return id === ownerId ? ('owner' as const) : null
}

/** Null for anybody but the parties and the operator. `party` is null for the operator. */
export async function findOrderRecord(runtime: Runtime, reader: Member, orderId: string) {
  const { db, clock } = runtime
  if (!z.uuid().safeParse(orderId).success) return null
  const stored = await findRow(db, orders, eq(orders.id, orderId))
  if (!stored) return null
  const party = partyOf(stored, reader)
  if (!party && !reader.isOperator) return null

  const isAccepted = stored.acceptedAt !== null
  const lines = await linesOf(db, [orderId])
  const places = lines.map((line) => (isAccepted && pickupAddressOf(line)) || line.suburb)
  const renter = await getMember(db, stored.renterId)
  const record: OrderRecord = {
    order: await getOrder(runtime, renter, orderId),
    renter: identityOf(renter, isAccepted),
    owner: identityOf(await getMember(db, stored.ownerId), isAccepted),
    acceptedAt: stored.acceptedAt?.toISOString() ?? null,
    places: [...new Set(places)],
    preparedAt: clock.now().toISOString(),
  }
  return { record, party }
}
