// Spelled out because Intl's en-AU abbreviations ("Sept", "June") and punctuation differ between
// Node and browsers, and text rendered on the server must match what the browser hydrates.

export const WEEKDAY_NAMES = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const

const MONTH_NAMES = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
] as const

/** Takes a day (YYYY-MM-DD) or a month (YYYY-MM). */
export const monthName = (dayOrMonth: string) => MONTH_NAMES[Number(dayOrMonth.slice(5, 7)) - 1] ?? ''

/** Takes a day (YYYY-MM-DD) or a month (YYYY-MM). */
export const yearOf = (dayOrMonth: string) => dayOrMonth.slice(0, 4)
