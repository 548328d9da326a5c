import { countDays, parseWireDay, toWireDay, type DayRange } from '@/lib/calendar/day'
import { LIMITS } from '@/lib/site/limits'
import { cleanLine } from '@/lib/text/clean-text'

/** As a page receives them. Anybody can edit an address, so each reader answers undefined to nonsense. */
export type UrlParameters = Record<string, string | string[] | undefined>

type Parameter = UrlParameters[string]

export function readText(parameter: Parameter, longest: number = LIMITS.titleLength) {
  const [first = ''] = [parameter].flat()
  // Cleaned after cutting, which may leave half an emoji.
  return cleanLine(first.slice(0, longest)) || undefined
}

export function readNumber(parameter: Parameter, least: number, most: number) {
  const text = readText(parameter) ?? ''
  const number = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN
  return number >= least && number <= most ? number : undefined
}

export function readWholeNumber(parameter: Parameter, least: number, most: number = LIMITS.number) {
  const number = readNumber(parameter, least, most)
  return Number.isInteger(number) ? number : undefined
}

export const readPage = (parameter: Parameter) => readWholeNumber(parameter, 1) ?? 1

export const readChoice = <Choice extends string>(parameter: Parameter, choices: readonly Choice[]) =>
  choices.find((choice) => choice === readText(parameter))

/** Takes YYYY-MM-DD, as a date input sends it, and DD/MM/YYYY. */
const readDay = (parameter: Parameter) => parseWireDay(toWireDay(readText(parameter) ?? ''))

/** One day alone is a one-day rental, and days given backwards are turned around. */
export function readAnyDates({ start_date, end_date }: UrlParameters): DayRange | undefined {
  const [start, end = start] = [readDay(start_date), readDay(end_date)].filter((day) => day !== null).sort()
  return start && end ? { start, end } : undefined
}

/** Only as many days as one rental can last. */
export function readDates(parameters: UrlParameters) {
  const dates = readAnyDates(parameters)
  return dates && countDays(dates) <= LIMITS.rentalDays ? dates : undefined
}

export const datesParameters = (dates?: DayRange) => ({ start_date: dates?.start, end_date: dates?.end })

/** Leaves out what is undefined. Brackets stay as they are, so that `category_id[0]` reads well. */
export function withParameters(path: string, parameters: Record<string, string | number | undefined>) {
  const query = Object.entries(parameters)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encodeURIComponent(value)}`))
    .join('&')
  return query ? `${path}?${query}` : path
}
