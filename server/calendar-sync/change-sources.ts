import { eq } from 'drizzle-orm'
import type { SourceChoices } from '@/lib/api/contracts/calendar-sync'
import { CALENDAR_SYNC } from '@/lib/calendar-sync/sync'
import { fromWireDay } from '@/lib/calendar/day'
import { addMs } from '@/lib/calendar/durations'
import { includesDay } from '@/lib/calendar/runs'
import { lockMember } from '@/server/accounts'
import {
  addOutsideCalendar,
  describeOutsideCalendar,
  lockOutsideCalendar,
  replaceOutsideDays,
} from '@/server/availability'
import { outsideCalendars } from '@/server/availability/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { ownerZones, windowAhead } from './owner-zones'
import { requireDays } from './preview'
import { readLink } from './read-link'
import { calendarLinks } from './tables'

type NewSource = SourceChoices & { url?: string; days: string[]; time_zone?: string }

async function requireRoom(tx: Database, ownerId: number) {
  await lockMember(tx, ownerId)
  const most = CALENDAR_SYNC.calendarsPerOwner
  if ((await tx.$count(outsideCalendars, eq(outsideCalendars.ownerId, ownerId))) >= most) {
    throw conflict(`You can have no more than ${most} calendars. Remove one first`)
  }
}

/** Orders on the busy days stay as they are. */
export async function addSource(runtime: Runtime, ownerId: number, source: NewSource) {
  const { db, clock } = runtime
  const { url } = source
  if (url && source.days.length > 0) throw invalid('days', 'Give an address or days, not both')
  await limitRate(runtime, 'calendar', ownerId)

  const timeZone = source.time_zone ?? (await ownerZones(db, ownerId))[0]
  const window = windowAhead(timeZone, clock.now())
  const days = url
    ? requireDays(await readLink(runtime, url, window), 'url')
    : source.days.map(fromWireDay).filter((day) => includesDay(window, day))
  if (!url && days.length === 0) throw invalid('days', 'There are no busy days in the next two years')

  await db.transaction(async (tx) => {
    const now = clock.now()
    await requireRoom(tx, ownerId)
    const { id: calendarId } = await addOutsideCalendar(tx, ownerId, source, now)
    await replaceOutsideDays(tx, calendarId, days, now)
    const dueAt = addMs(now, CALENDAR_SYNC.refreshEveryMs)
    if (url) await tx.insert(calendarLinks).values({ calendarId, url, timeZone, dueAt })
  })
}

export const editSource = ({ db }: Runtime, ownerId: number, id: number, choices: SourceChoices) =>
  db.transaction(async (tx) =>
    describeOutsideCalendar(tx, await lockOutsideCalendar(tx, ownerId, id), choices),
  )
