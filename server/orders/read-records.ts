import { and, inArray, isNull } from 'drizzle-orm'
import { members } from '@/server/accounts/tables'
import { moneyOfOrders } from '@/server/payments'
import { findPhotos } from '@/server/photos'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { findThreatenedRentals } from './handovers/threatened-rentals'
import { isOverdue, linesOf, type StoredOrder } from './order'
import { readOrderPhotos } from './order-photos'
import { readInsurance } from './renter-insurance'
import { claimReplies, claims, dateChanges, handovers, orderEvents } from './tables'

/** Gives a look-up of all that hangs on each order, in the same few queries however many orders there are. */
export async function readRecords(db: Database, stored: StoredOrder[], now: Date) {
  const ids = stored.map(({ id }) => id)
  const partyIds = stored.flatMap(({ renterId, ownerId }) => [renterId, ownerId])
  const overdueIds = stored.filter((order) => isOverdue(order, now)).map(({ id }) => id)

  const [lines, events, recorded, made, replies, changes, parties, photosOf, money, threatened, insurance] =
    await Promise.all([
      linesOf(db, ids),
      db.select().from(orderEvents).where(inArray(orderEvents.orderId, ids)).orderBy(orderEvents.id),
      db.select().from(handovers).where(inArray(handovers.orderId, ids)).orderBy(handovers.id),
      db.select().from(claims).where(inArray(claims.orderId, ids)).orderBy(claims.id),
      db.select().from(claimReplies).where(inArray(claimReplies.orderId, ids)).orderBy(claimReplies.id),
      db
        .select()
        .from(dateChanges)
        .where(and(inArray(dateChanges.orderId, ids), isNull(dateChanges.closedAt))),
      db.select().from(members).where(inArray(members.id, partyIds)),
      readOrderPhotos(db, ids),
      moneyOfOrders(db, ids),
      findThreatenedRentals(db, overdueIds, now),
      readInsurance(db, ids, now),
    ])
  const coverIds = lines.flatMap(({ photoId }) => photoId ?? [])
  const covers = await findPhotos(db, coverIds)

  return (order: StoredOrder) => {
    const own = <Row extends { orderId: string }>(rows: Row[]) =>
      rows.filter(({ orderId }) => orderId === order.id)
    const party = (memberId: number) => onlyRow(parties.filter(({ id }) => id === memberId))
    return {
      renter: party(order.renterId),
      owner: party(order.ownerId),
      lines: own(lines),
      events: own(events),
      handovers: own(recorded),
      claims: own(made),
      replies: own(replies),
      dateChange: own(changes).at(0),
      books: money.get(order.id),
      threatened: threatened.find(({ overdueId }) => overdueId === order.id),
      insurance: insurance.get(order.id),
      covers,
      photosOf,
    }
  }
}

export type Records = ReturnType<Awaited<ReturnType<typeof readRecords>>>
