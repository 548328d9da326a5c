import { and, eq, inArray } from 'drizzle-orm'
import { publicName } from '@/lib/accounts/account-rules'
import type { Page } from '@/lib/api/envelope'
import { listDevices, presentProfile, showPolicy, type Member } from '@/server/accounts'
import { members, socialIdentities } from '@/server/accounts/tables'
import { reports } from '@/server/admin/tables'
import { holidayDays } from '@/server/availability/tables'
import { exportCalendarSync } from '@/server/calendar-sync'
import { listCart } from '@/server/cart'
import { favouriteIds } from '@/server/favourites'
import { readForm } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { chatMembers, messages } from '@/server/messaging/tables'
import { readNotificationSettings } from '@/server/notifications'
import { listOrders } from '@/server/orders'
import { listPayouts } from '@/server/payments'
import type { Database } from '@/server/platform/database/database'
import { download } from '@/server/platform/http/download'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { isShown, reviews } from '@/server/reviews/tables'

async function everyPage<Item>(read: (page: number) => Promise<Page<Item>>) {
  const { items, meta } = await read(1)
  for (let page = 2; page <= meta.last_page; page++) items.push(...(await read(page)).items)
  return items
}

async function readListings(db: Database, ownerId: number) {
  const written = []
  for (const listing of await db.select().from(listings).where(eq(listings.ownerId, ownerId))) {
    written.push({
      id: listing.id,
      type: listing.type,
      status: listing.status,
      ...(await readForm(db, listing)),
    })
  }
  return written
}

async function readMessages(db: Database, memberId: number) {
  const own = db
    .select({ id: chatMembers.chatId })
    .from(chatMembers)
    .where(eq(chatMembers.memberId, memberId))
  const rows = await db
    .select({ message: messages, author: { first: members.firstName, last: members.lastName } })
    .from(messages)
    .leftJoin(members, eq(members.id, messages.authorId))
    .where(inArray(messages.chatId, own))
    .orderBy(messages.chatId, messages.id)
  return rows.map(({ message: { chatId, text, photoId, createdAt }, author }) => ({
    chat_id: chatId,
    from: author && publicName(author.first, author.last),
    text,
    photo: photoId && `/api/chats/${chatId}/photos/${photoId}`,
    at: createdAt,
  }))
}

async function readReviews(db: Database, memberId: number) {
  const shape = {
    order_id: reviews.orderId,
    rating: reviews.rating,
    text: reviews.text,
    at: reviews.createdAt,
  }
  const read = () => db.select(shape).from(reviews)
  return {
    written: await read().where(eq(reviews.authorId, memberId)),
    // One that is not yet published would give the other party's hand away.
    received: await read().where(and(eq(reviews.subjectId, memberId), isShown)),
  }
}

/** All that is kept about a member, as they could see it on the site. It holds no secret and nobody else's details. */
export async function exportMemberData(runtime: Runtime, member: Member, loginId: number) {
  await limitRate(runtime, 'dataExport', member.id)
  const { db, clock } = runtime
  const { id } = member

  const data = {
    exported_at: clock.now(),
    profile: presentProfile(member, clock.now()),
    student_email: member.studentEmail,
    social_logins: await db
      .select({ provider: socialIdentities.provider, linked_at: socialIdentities.createdAt })
      .from(socialIdentities)
      .where(eq(socialIdentities.memberId, id)),
    devices: await everyPage((page) => listDevices(runtime, id, loginId, page)),
    insurance: await showPolicy(runtime, member),
    payouts: await listPayouts(runtime, member),
    notifications: (await readNotificationSettings(runtime, member)).topics,
    listings: await readListings(db, id),
    holidays: await db.select({ day: holidayDays.day }).from(holidayDays).where(eq(holidayDays.ownerId, id)),
    ...(await exportCalendarSync(runtime, id)),
    favourites: await favouriteIds(db, member),
    cart: await listCart(runtime, member),
    rentals: await everyPage((page) => listOrders(runtime, member, 'renter', 'all', page)),
    lendings: await everyPage((page) => listOrders(runtime, member, 'owner', 'all', page)),
    messages: await readMessages(db, id),
    reviews: await readReviews(db, id),
    reports: await db
      .select({
        on: reports.subject,
        reason: reports.reason,
        details: reports.details,
        at: reports.createdAt,
      })
      .from(reports)
      .where(eq(reports.reporterId, id)),
  }
  return download('my-data.json', 'application/json', JSON.stringify(data, null, 2))
}
