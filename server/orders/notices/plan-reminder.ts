import { eq } from 'drizzle-orm'
import type { Day } from '@/lib/calendar/day'
import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { startOfDayIn } from '@/server/platform/zoned-time'
import type { StoredOrder } from '../order'
import { aboutToExpire, pickupTomorrow, returnTomorrow, type ReminderWords } from './reminder-notices'
import { orderReminders } from './tables'

const EXPIRY_WARNING_MS = 12 * HOUR_MS
/** 9 am on the day before. Counted back from midnight, it never crosses a change of daylight saving. */
const DAY_WARNING_MS = 15 * HOUR_MS

interface Reminder {
  at: Date
  /** After this its words would be untrue. */
  until: Date
  words: ReminderWords
}

/** An order's reminders as it now stands, earliest first. */
export function remindersOf(order: StoredOrder): Reminder[] {
  const { dueAt, startDay, endDay, timeZone } = order
  const status = order.status === 'Disputed' ? order.statusBeforeDispute : order.status
  const before = (until: Date, ms: number, words: ReminderWords) => ({ at: addMs(until, -ms), until, words })
  const eveOf = (day: Day, words: ReminderWords) => before(startOfDayIn(day, timeZone), DAY_WARNING_MS, words)
  const returning = endDay > startDay ? [eveOf(endDay, returnTomorrow)] : []

  if (status === 'Pending') return dueAt ? [before(dueAt, EXPIRY_WARNING_MS, aboutToExpire)] : []
  if (order.status === 'Accepted') return [eveOf(startDay, pickupTomorrow), ...returning]
  return status === 'PickedUp' ? returning : []
}

/** A reminder whose time has already passed is left out: the news that has just been sent serves for it. */
export async function planReminder(tx: Database, order: StoredOrder, now: Date) {
  const next = remindersOf(order).find(({ at }) => at > now)
  await tx.delete(orderReminders).where(eq(orderReminders.orderId, order.id))
  if (next) await tx.insert(orderReminders).values({ orderId: order.id, dueAt: next.at })
}
