import { randomUUID } from 'node:crypto'
import { addDays, todayIn } from '@/lib/calendar/day'
import { CANCELLATION_HOURS } from '@/lib/orders/cancellation-terms'
import { centsOf } from '@/lib/pricing/price'
import { priceRental } from '@/lib/pricing/price-rental'
import { holds } from '@/server/availability/tables'
import type { Listing } from '@/server/listings/listing'
import { chats } from '@/server/messaging/tables'
import { orderLines, orders } from '@/server/orders/tables'
import { payments } from '@/server/payments/tables'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Chance } from './chance'

const SHARE_UPCOMING = 0.4
export const DAYS_AHEAD = 60

interface Rental {
  listing: Listing
  renterId: number
}

const pairOf = ({ listing: { ownerId }, renterId }: Rental) => ({
  lowerMemberId: Math.min(ownerId, renterId),
  higherMemberId: Math.max(ownerId, renterId),
})

const keyOf = (pair: ReturnType<typeof pairOf>) => `${pair.lowerMemberId} ${pair.higherMemberId}`

async function openChats(db: Database, rentals: Rental[], createdAt: Date) {
  const pairs = rentals.map((rental) => ({ ...pairOf(rental), createdAt }))
  const opened = await db.insert(chats).values(pairs).onConflictDoNothing().returning()
  return (rental: Rental) => onlyRow(opened.filter((chat) => keyOf(chat) === keyOf(pairOf(rental)))).id
}

/** One order for each listing: completed, or accepted and holding its days. They have no money rows. */
export async function addOrders(db: Database, chance: Chance, rented: Listing[], renterIds: number[]) {
  const now = new Date()
  const rentals = rented.map((listing) => ({
    listing,
    renterId: chance.pick(renterIds.filter((id) => id !== listing.ownerId)),
  }))
  const chatOf = await openChats(db, rentals, now)
  const rows = []
  for (const { listing, renterId } of rentals) {
    const { ownerId, timeZone, currency } = listing
    const isUpcoming = chance.happens(SHARE_UPCOMING)
    const days = chance.between(3, 7)
    const offset = isUpcoming ? chance.between(2, DAYS_AHEAD) : -chance.between(10, 365)
    const startDay = addDays(todayIn(timeZone, now), offset)
    const span = { startDay, endDay: addDays(startDay, days - 1) }
    const price = priceRental({ lines: [{ ...listing, quantity: 1 }], days })
    const [orderId, paymentId] = [randomUUID(), randomUUID()]
    const line = { orderId, listingId: listing.id, quantity: 1 }

    rows.push({
      payment: {
        ...{ id: paymentId, orderId, payerId: renterId, currency, createdAt: now },
        amountCents: centsOf(price).payable,
        status: 'captured' as const,
      },
      order: {
        ...{ id: orderId, renterId, ownerId, paymentId, timeZone, currency, price, ...span },
        ...{
          studentPercent: 0,
          chargeEveryDay: false,
          commissionPercent: 0,
          createdAt: now,
          acceptedAt: now,
        },
        chatId: chatOf({ listing, renterId }),
        status: isUpcoming ? ('Accepted' as const) : ('Completed' as const),
        statusChangedBy: 'owner' as const,
        completedAt: isUpcoming ? null : now,
        cancellationTerms: CANCELLATION_HOURS,
      },
      line: { ...listing, ...line, position: 0 },
      hold: isUpcoming ? [{ ...line, ...span, holderId: orderId }] : [],
    })
  }
  await db.insert(payments).values(rows.map(({ payment }) => payment))
  await db.insert(orders).values(rows.map(({ order }) => order))
  await db.insert(orderLines).values(rows.map(({ line }) => line))
  const held = rows.flatMap(({ hold }) => hold)
  if (held.length > 0) await db.insert(holds).values(held)
}
