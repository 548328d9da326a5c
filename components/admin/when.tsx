import { formatInstant } from '@/lib/calendar/format-day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'

export function When({ at, timeZone = DEFAULT_TIME_ZONE }: { at: string; timeZone?: string }) {
  return <time dateTime={at}>{formatInstant(at, timeZone)}</time>
}
