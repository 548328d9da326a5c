import type { PreviewWindow } from '@/lib/api/contracts/calendar-sync'
import { CALENDAR_SYNC, CALENDAR_TOO_LARGE } from '@/lib/calendar-sync/sync'
import { addDays, countDays, fromWireDay, todayIn, toWireDay } from '@/lib/calendar/day'
import { groupDigits } from '@/lib/text/group-digits'
import { readUploadedFile } from '@/server/platform/http/read-uploaded-file'
import { invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { findBusyDays, type Reading } from './find-busy-days'
import { ownerZones } from './owner-zones'
import { readLink } from './read-link'

async function windowOf({ db, clock }: Runtime, ownerId: number, { from, to, time_zone }: PreviewWindow) {
  const timeZone = time_zone ?? (await ownerZones(db, ownerId))[0]
  const start = from ? fromWireDay(from) : todayIn(timeZone, clock.now())
  const end = to ? fromWireDay(to) : addDays(start, CALENDAR_SYNC.daysAhead)
  if (end < start) throw invalid('to', 'The last day cannot be before the first')
  if (countDays({ start, end }) > CALENDAR_SYNC.previewDays) {
    throw invalid('to', `A preview can cover no more than ${groupDigits(CALENDAR_SYNC.previewDays)} days`)
  }
  return { start, end, timeZone }
}

export function requireDays(reading: Reading, field: 'file' | 'url') {
  if ('problem' in reading) throw invalid(field, reading.problem)
  return reading.days
}

export async function previewFile(runtime: Runtime, ownerId: number, request: Request, asked: PreviewWindow) {
  await limitRate(runtime, 'calendar', ownerId)
  const window = await windowOf(runtime, ownerId, asked)
  const { bytes } = await readUploadedFile(request, {
    mostBytes: CALENDAR_SYNC.fileBytes,
    tooLarge: CALENDAR_TOO_LARGE,
  })
  return { days: requireDays(await findBusyDays(runtime.packageRoot, bytes, window), 'file').map(toWireDay) }
}

export async function previewLink(runtime: Runtime, ownerId: number, url: string, asked: PreviewWindow) {
  await limitRate(runtime, 'calendar', ownerId)
  const reading = await readLink(runtime, url, await windowOf(runtime, ownerId, asked))
  return { days: requireDays(reading, 'url').map(toWireDay) }
}
