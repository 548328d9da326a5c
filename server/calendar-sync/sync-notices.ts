import type { Clash } from '@/lib/api/contracts/listings'
import { wireRange } from '@/lib/calendar/day'
import { formatDayRange } from '@/lib/calendar/format-day'
import { noticeRoutes } from '@/lib/routes/notice-routes'
import { routes } from '@/lib/routes/routes'
import { countOf } from '@/lib/text/count-of'
import type { Notification } from '@/server/notifications'

export const refreshFailed = (name: string, problem: string): Notification => ({
  topic: 'calendar',
  subject: `We could not refresh your calendar “${name}”`,
  paragraphs: [
    `${problem}.`,
    'The days that we last read stay blocked, but newer ones can still be booked. We will try again every hour.',
  ],
  sms: `We could not refresh your calendar “${name}”. New busy days are not being blocked.`,
  action: { label: 'Check the calendar', path: noticeRoutes.calendarSync },
})

export function newClashes(name: string, clashes: Clash[]): Notification {
  const subject = `Your calendar “${name}” clashes with ${countOf(clashes.length, 'booking')}`
  return {
    topic: 'calendar',
    subject,
    paragraphs: [
      'It has new busy days on which you already have a booking. Nothing has been cancelled.',
      clashes.map((clash) => `${clash.listing_name}, ${formatDayRange(wireRange(clash))}`).join('\n'),
    ],
    sms: `${subject}. Nothing has been cancelled.`,
    action: { label: 'Open your calendar', path: routes.calendar },
  }
}
