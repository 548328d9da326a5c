import { headingOf, NUMBER_COLUMNS, TEXT_COLUMNS } from '@/lib/inventory/columns'
import { listed, quoted, type Reading } from '@/lib/inventory/reading'
import { CONDITION_LABELS, CONDITIONS, type Condition } from '@/lib/listings/listing'
import { foldText } from '@/lib/text/fold-text'
import { foldName } from '@/server/listings'
import type { CategoryNames } from './category-names'
import type { Cells } from './columns'
import type { Gear } from './gear'
import type { PlaceNames } from './place-names'
import { readWholeNumber } from './read-number'

export interface Names {
  categories: CategoryNames
  places: PlaceNames
}

const FAILED_FORMULA = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!)$/

/** An export puts an apostrophe before text that a spreadsheet would run. */
export const withoutGuard = (text: string) => text.replace(/^'(?=[=+\-@＝＋－＠])/, '')

function readText(heading: string, text: string, current: string): Reading<string> {
  if (text === current || withoutGuard(text) === current) return { value: current }
  if (FAILED_FORMULA.test(text)) return { problem: `${heading} holds the spreadsheet error ${text}` }
  return { value: withoutGuard(text).normalize('NFC').replaceAll('\u00A0', ' ') }
}

function readCondition(text: string): Reading<Condition | null> {
  const value = CONDITIONS.find((condition) => condition === foldText(text).replace(/\.$/, '')) ?? null
  if (value || text === '') return { value }
  return { problem: `Condition ${quoted(text)} must be ${listed(Object.values(CONDITION_LABELS), 'or')}` }
}

/** Gives what a row would change in `current`. An empty cell clears its field, and an absent column leaves it. */
export function readGear(cells: Cells, current: Gear, { categories, places }: Names) {
  const changes: Partial<Gear> = {}
  const errors: string[] = []
  function take<Field extends keyof Gear>(field: Field, reading: Reading<Gear[Field]>) {
    if ('problem' in reading) errors.push(reading.problem)
    else if (reading.value !== current[field]) changes[field] = reading.value
  }

  for (const field of TEXT_COLUMNS) {
    const text = cells[field]
    if (text !== undefined) take(field, readText(headingOf(field), text, current[field]))
  }
  // A brand keeps the spelling that the marketplace first saw, so another spelling changes nothing.
  if (changes.brand && foldName(changes.brand) === foldName(current.brand)) delete changes.brand

  if (cells.category !== undefined) {
    take('category_id', categories.read(withoutGuard(cells.category), current.category_id))
  }
  if (cells.condition !== undefined) take('condition', readCondition(cells.condition))
  for (const field of NUMBER_COLUMNS) {
    const text = cells[field]
    if (text === undefined) continue
    const reading = readWholeNumber(headingOf(field), text)
    // A listing stores a number that it lacks as 0.
    take(field, 'value' in reading ? { value: reading.value || null } : reading)
  }
  if ((cells.suburb ?? cells.postcode) !== undefined) take('location', places.read(cells, current.location))
  return { changes, errors }
}
