import { CALENDAR_SYNC, parseCalendarAddress } from './sync'

export const CALENDAR_PROVIDERS = [
  {
    name: 'Google Calendar',
    host: /(^|\.)google\.com$/,
    where: 'Settings, your calendar, Integrate calendar, then the secret address in iCal format.',
  },
  {
    name: 'Apple Calendar',
    host: /(^|\.)icloud\.com$/,
    where: 'Share the calendar, turn on Public Calendar, then copy its link.',
  },
  {
    name: 'Outlook',
    host: /^outlook\./,
    where: 'Settings, Calendar, Shared calendars, Publish a calendar, then the ICS link.',
  },
  {
    name: 'Airbnb',
    host: /(^|\.)airbnb\./,
    where: 'Calendar, Availability, Connect calendars, then the Airbnb calendar link.',
  },
]

export function suggestCalendarName(from: string | File) {
  const host = typeof from === 'string' ? (parseCalendarAddress(from)?.hostname ?? '') : ''
  const name = typeof from === 'string' ? host : from.name.replace(/\.\w+$/, '')
  return (
    CALENDAR_PROVIDERS.find((known) => known.host.test(host))?.name ?? name.slice(0, CALENDAR_SYNC.nameLength)
  )
}
