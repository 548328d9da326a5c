import { and, eq, isNull } from 'drizzle-orm'
import type { Day } from '@/lib/calendar/day'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import { members } from '@/server/accounts/tables'
import { replaceOutsideDays } from '@/server/availability'
import { outsideCalendars as calendars } from '@/server/availability/tables'
import { notifyMember } from '@/server/notifications'
import type { Database } from '@/server/platform/database/database'
import { conflict, notFound } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { clashingOrders, ownListings } from './clashing-orders'
import { windowAhead } from './owner-zones'
import { readLink } from './read-link'
import { newClashes, refreshFailed } from './sync-notices'
import { calendarLinks as links } from './tables'

const findLink = (db: Database, id: number) =>
  db
    .select({ link: links, calendar: calendars })
    .from(calendars)
    .innerJoin(links, eq(links.calendarId, calendars.id))
    .innerJoin(members, eq(members.id, calendars.ownerId))
    .where(and(eq(calendars.id, id), isNull(members.closedAt)))

type Linked = Awaited<ReturnType<typeof findLink>>[number]

async function keepDays(
  runtime: Runtime,
  tx: Database,
  { calendar: { id, ownerId, name } }: Linked,
  days: Day[],
) {
  const now = runtime.clock.now()
  const listings = await ownListings(tx, ownerId)
  const before = await clashingOrders(tx, listings, now)
  await replaceOutsideDays(tx, id, days, now)
  await tx.update(links).set({ problem: null }).where(eq(links.calendarId, id))

  const after = await clashingOrders(tx, listings, now)
  const fresh = [...after.values()].filter(({ order_id }) => !before.has(order_id))
  if (fresh.length > 0) await notifyMember(runtime, tx, ownerId, newClashes(name, fresh))
}

/** The owner is told once of each outage, and of a calendar that comes and goes no more than once a day. */
async function keepProblem(runtime: Runtime, tx: Database, { link, calendar }: Linked, problem: string) {
  const now = runtime.clock.now()
  const { ownerToldAt: toldAt } = link
  const isNews = !toldAt || (toldAt < calendar.readAt && addMs(toldAt, DAY_MS) <= now)
  await tx
    .update(links)
    .set({ problem, ownerToldAt: isNews ? now : toldAt })
    .where(eq(links.calendarId, calendar.id))
  if (isNews) await notifyMember(runtime, tx, calendar.ownerId, refreshFailed(calendar.name, problem))
}

/** A failure keeps the last good days. A calendar that has been removed meanwhile is left alone. */
export async function refreshLink(runtime: Runtime, calendarId: number) {
  const { db, clock } = runtime
  const [found] = await findLink(db, calendarId)
  if (!found) return
  const reading = await readLink(runtime, found.link.url, windowAhead(found.link.timeZone, clock.now()))

  await db.transaction(async (tx) => {
    const [linked] = await findLink(tx, calendarId).for('no key update', { of: [calendars, links] })
    if (!linked) return
    if ('days' in reading) await keepDays(runtime, tx, linked, reading.days)
    else await keepProblem(runtime, tx, linked, reading.problem)
  })
}

export async function refreshOwnLink(runtime: Runtime, ownerId: number, calendarId: number) {
  const isOwn = and(eq(calendars.id, calendarId), eq(calendars.ownerId, ownerId))
  if ((await runtime.db.$count(calendars, isOwn)) === 0) throw notFound('This calendar')
  const [found] = await findLink(runtime.db, calendarId)
  if (!found) throw conflict('This calendar came from a file, so there is nothing to read again')
  await limitRate(runtime, 'calendar', ownerId)
  await refreshLink(runtime, calendarId)
}
