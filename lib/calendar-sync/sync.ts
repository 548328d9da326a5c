import { HOUR_MS, SECOND_MS } from '@/lib/calendar/durations'

export const CALENDAR_SYNC = {
  fileBytes: 5 * 2 ** 20,
  calendarsPerOwner: 20,
  nameLength: 60,
  addressLength: 2000,
  /** The latest pickup and the longest rental together. */
  daysAhead: 730,
  previewDays: 3660,
  refreshEveryMs: HOUR_MS,
  fetchMs: 15 * SECOND_MS,
  readMs: 10 * SECOND_MS,
} as const

export const CALENDAR_TOO_LARGE = `A calendar can be no more than ${CALENDAR_SYNC.fileBytes / 2 ** 20} MB`

/** Ends the UID of every event that we publish, so that one coming back in a member's calendar blocks nothing. */
export const OWN_EVENT_SUFFIX = '@kitaroo'

export const CALENDAR_FEED_PATH = '/api/calendar-feeds/'

/** Reads an address as people paste it. Apple's and Outlook's begin webcal://, which stands for https://. */
export function parseCalendarAddress(text: string): URL | null {
  const address = text.trim().replace(/^webcals?:\/\//i, 'https://')
  const whole = /^[a-z][a-z\d+.-]*:\/\//i.test(address) ? address : `https://${address}`
  return /^https?:\/\/\S+$/i.test(whole) && URL.canParse(whole) ? new URL(whole) : null
}

export const calendarAddressProblem = (text: string) =>
  parseCalendarAddress(text) ? null : 'Enter the calendar’s address. It starts with https:// or webcal://'
