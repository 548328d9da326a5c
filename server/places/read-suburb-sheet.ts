import { parse } from 'csv-parse/sync'
import { z } from 'zod'
import { startupProblem } from '@/server/platform/startup-problem'
import type { SuburbRecord } from './load-suburbs'
import { STATES } from './states'

const MOST_PROBLEMS_REPORTED = 20
const CODES = STATES.map(({ code }) => code)
const TIME_ZONES = Intl.supportedValuesOf('timeZone')

const degrees = (limit: number, message = `must be a number from -${limit} to ${limit}`) =>
  z
    .string('is missing')
    .refine((text) => /^-?\d+(\.\d+)?$/.test(text) && Math.abs(Number(text)) <= limit, message)
    .transform(Number)

const row = z
  .object({
    name: z.string('is missing').regex(/^[^\0]{1,100}$/, 'must be 1 to 100 characters'),
    state: z.enum(CODES, `must be one of ${CODES.join(', ')}`),
    // Spreadsheets drop the zero from the Northern Territory's.
    postcode: z.string('is missing').regex(/^\d{3,4}$/, 'must be four digits'),
    latitude: degrees(90),
    longitude: degrees(180),
    time_zone: z.enum(TIME_ZONES, 'must be a zone like Australia/Sydney'),
  })
  .transform(({ name, state, postcode, latitude, longitude, time_zone }): SuburbRecord => ({
    name,
    state,
    postCode: postcode.padStart(4, '0'),
    lat: latitude,
    long: longitude,
    timeZone: time_zone,
    namesItsArea: true,
  }))

function parseRows(text: string): unknown[] {
  try {
    const columns = (names: string[]) => names.map((name) => name.toLowerCase())
    return parse(text, { columns, trim: true, skip_empty_lines: true })
  } catch (error) {
    throw startupProblem(
      `The file is not CSV, so nothing was changed. ${error instanceof Error ? error.message : ''}`,
    )
  }
}

/** Reads an operator's own table of suburbs, all or nothing. */
export function readSuburbSheet(text: string): SuburbRecord[] {
  const parsed = z.array(row).safeParse(parseRows(text))
  if (parsed.data?.length === 0) throw startupProblem('The file holds no suburbs, so nothing was changed.')
  if (parsed.success) return parsed.data

  const problems = parsed.error.issues
    .slice(0, MOST_PROBLEMS_REPORTED)
    .map(({ path: [index, column], message }) => `Row ${Number(index) + 2}: ${String(column)} ${message}.`)
  throw startupProblem(['Nothing was changed.', ...problems].join('\n'))
}
