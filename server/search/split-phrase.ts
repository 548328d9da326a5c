import { addDays, weekdayOf, type Day, type DayRange } from '@/lib/calendar/day'
import { TOP_CITIES } from '@/lib/search/top-cities'

const DAYS_IN_WEEK = 7

const WHEN = /[\s,]+(?:for\s+)?(today|tomorrow|this weekend|next weekend)$/i
const NEAR = /^(?:(.*)\s)?(near|in|around)\s+(.+)$/i
/** "Studio Sydney", but not the suburb in "studio North Sydney". */
const BARE_CITY = new RegExp(
  `^(.+?)(?<!\\b(?:north|south|east|west|port))\\s(${TOP_CITIES.map(({ name }) => name).join('|')})$`,
  'i',
)

function daysOf(when: string, today: Day): DayRange {
  if (!when.endsWith('weekend')) {
    const day = when === 'today' ? today : addDays(today, 1)
    return { start: day, end: day }
  }
  const untilSunday = (DAYS_IN_WEEK - weekdayOf(today)) % DAYS_IN_WEEK
  const sunday = addDays(today, untilSunday + (when === 'next weekend' ? DAYS_IN_WEEK : 0))
  return { start: sunday === today ? today : addDays(sunday, -1), end: sunday }
}

/** Takes a closing "tomorrow" or "next weekend" off some words. */
export function splitWhen(text: string, today: Day): { words: string; dates?: DayRange } {
  const when = WHEN.exec(text)?.[1]
  return when ? { words: text.replace(WHEN, ''), dates: daysOf(when.toLowerCase(), today) } : { words: text }
}

const withoutComma = (words: string) => words.replace(/[\s,]+$/, '')

/** Takes off what may be a place. Only "near" is sure to introduce one: think of "built in flash". */
export function splitWhere(text: string) {
  const [, before = '', preposition, where] = NEAR.exec(text) ?? []
  if (where) return { words: withoutComma(before), where, isSure: preposition?.toLowerCase() === 'near' }
  const [, words = '', city] = BARE_CITY.exec(text) ?? []
  return city ? { words: withoutComma(words), where: city, isSure: true } : null
}
