import { CALENDAR_SYNC, CALENDAR_TOO_LARGE, parseCalendarAddress } from '@/lib/calendar-sync/sync'
import type { FetchFailure } from '@/server/platform/public-fetch/create-public-fetch'
import type { Runtime } from '@/server/platform/runtime'
import { findBusyDays, type CalendarWindow, type Reading } from './find-busy-days'

const FAILURES: Record<FetchFailure, string> = {
  'not-public': 'We could not find that address on the public internet',
  unreachable: 'We could not connect to the calendar’s address',
  'too-slow': 'The calendar took too long to answer',
  'too-large': CALENDAR_TOO_LARGE,
  'too-many-redirects': 'The calendar’s address redirects too many times',
}

function statusProblem(status: number) {
  if (status === 401 || status === 403)
    return 'The calendar asks for a login. Use its secret or public iCal address'
  if (status === 404 || status === 410) return 'There is no calendar at that address. It may have been reset'
  return `The calendar’s server answered with error ${status}`
}

export async function readLink(runtime: Runtime, address: string, window: CalendarWindow): Promise<Reading> {
  const url = parseCalendarAddress(address)
  if (!url) return { problem: FAILURES['not-public'] }

  const fetched = await runtime.fetchPublic(url, {
    bytes: CALENDAR_SYNC.fileBytes,
    ms: CALENDAR_SYNC.fetchMs,
  })
  if ('failure' in fetched) return { problem: FAILURES[fetched.failure] }
  if ('status' in fetched) return { problem: statusProblem(fetched.status) }
  return findBusyDays(runtime.packageRoot, fetched.bytes, window)
}
