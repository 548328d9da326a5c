import { inArray } from 'drizzle-orm'
import type { Order } from '@/lib/api/contracts/orders'
import type { Photo } from '@/lib/api/contracts/photos'
import { toWireDay } from '@/lib/calendar/day'
import { ownerEarningsCents } from '@/lib/pricing'
import { presentPublicMember, type Member } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { findPhotos } from '@/server/photos'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { openMoves } from './open-moves'
import { linesOf, pickupOf, roleOf, type OrderLine, type StoredOrder } from './order'
import { orderEvents } from './tables'

const presentLine = (line: OrderLine, photos: Map<string, Photo>) => ({
  id: line.listingId,
  slug: line.slug,
  type: line.type,
  name: line.name,
  photo: photos.get(line.photoId ?? '') ?? null,
  price: line.price,
  is_deposit: line.deposit > 0,
  deposit: line.deposit,
  quantity: line.quantity,
})

const presentEvent = ({ type, at, by, message }: typeof orderEvents.$inferSelect) => ({
  type,
  at: at.toISOString(),
  by,
  message,
})

const presentContact = (other: Member, lines: OrderLine[]) => ({
  full_name: `${other.firstName} ${other.lastName}`,
  phone: other.phone,
  ...pickupOf(lines),
})

/** Orders as one of their parties may see them, in four queries however many there are. */
export async function presentOrders({ db, clock }: Runtime, viewer: Member, stored: StoredOrder[]) {
  const now = clock.now()
  const ids = stored.map(({ id }) => id)
  const partyIds = stored.flatMap(({ renterId, ownerId }) => [renterId, ownerId])
  const [allLines, events, parties] = await Promise.all([
    linesOf(db, ids),
    db.select().from(orderEvents).where(inArray(orderEvents.orderId, ids)).orderBy(orderEvents.id),
    db.select().from(members).where(inArray(members.id, partyIds)),
  ])
  const photos = await findPhotos(
    db,
    allLines.flatMap(({ photoId }) => photoId ?? []),
  )
  const party = (memberId: number) => onlyRow(parties.filter(({ id }) => id === memberId))

  return stored.map((order): Order => {
    const role = roleOf(order, viewer)
    const renter = party(order.renterId)
    const owner = party(order.ownerId)
    const lines = allLines.filter(({ orderId }) => orderId === order.id)
    return {
      order_id: order.id,
      status: order.status,
      role,
      start_date: toWireDay(order.startDay),
      end_date: toWireDay(order.endDay),
      time_zone: order.timeZone,
      currency: order.currency,
      price_info: order.price,
      owner_earnings: role === 'owner' ? ownerEarningsCents(order.price, order.commissionPercent) : null,
      listings: lines.map((line) => presentLine(line, photos)),
      tenant: presentPublicMember(renter, now),
      lessor: presentPublicMember(owner, now),
      chat_id: order.chatId,
      contact: order.acceptedAt && presentContact(role === 'owner' ? renter : owner, lines),
      expires_at: order.status === 'Pending' && order.dueAt ? order.dueAt.toISOString() : null,
      is_capturing: order.isCapturing,
      actions: openMoves(order, role, now).map(({ to }) => to),
      events: events.filter(({ orderId }) => orderId === order.id).map(presentEvent),
    }
  })
}
