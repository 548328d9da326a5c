// Building a formatter costs far more than using one, and a page of results needs the same few.
const formatters = new Map<string, Intl.DateTimeFormat>()

function formatterFor(timeZone: string) {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
      hourCycle: 'h23',
    })
  formatters.set(timeZone, formatter)
  return formatter
}

/** A date whose UTC fields read as the clocks in that time zone do at that instant, to the minute. */
export function wallClockIn(timeZone: string, instant: Date): Date {
  const parts = formatterFor(timeZone).formatToParts(instant)
  const read = (type: Intl.DateTimeFormatPartTypes) => Number(parts.find((part) => part.type === type)?.value)
  return new Date(Date.UTC(read('year'), read('month') - 1, read('day'), read('hour'), read('minute')))
}
