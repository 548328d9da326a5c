import type { PreviewRow } from '@/lib/api/contracts/inventory'
import { headingOf, TEMPLATE_COLUMNS } from '@/lib/inventory/columns'
import { draftProblems, listingProblems } from '@/lib/listings/validation'
import { NO_GEAR, toListingFields, type Gear } from './gear'
import { gearToCells } from './gear-to-cells'
import type { MatchedRow } from './match-rows'
import { readGear, type Names } from './read-gear'

export interface PlannedRow extends PreviewRow {
  /** Only the fields that the row changes, so that an edit made meanwhile to another field survives. */
  write: Partial<Gear>
}

const TOTALS = /^(?:sub ?|grand )?totals?:?$/i
const OVERLONG =
  'This row has more cells than the header. Put quotation marks around any value with a comma in it'

function describeChanges(before: Gear, after: Gear, { categories }: Names) {
  const from = gearToCells(before, categories)
  const to = gearToCells(after, categories)
  return TEMPLATE_COLUMNS.filter((column) => from[column] !== to[column]).map((column) => ({
    heading: headingOf(column),
    from: String(from[column] ?? ''),
    to: String(to[column] ?? ''),
  }))
}

/** The listing's own rules. What a draft may lack until it is published, a live listing may not lose. */
function judge(gear: Gear, write: Partial<Gear>, isPublic: boolean) {
  const fields = toListingFields(gear)
  const unsaveable = draftProblems(fields, 'equipment').map(({ field, message }) =>
    field === 'name' ? message.replace('Title', headingOf('name')) : message,
  )
  if (unsaveable.length > 0) return { errors: unsaveable, warnings: [] }

  const lacks = listingProblems(fields, 'equipment').filter(({ field }) => field !== 'photos')
  if (!isPublic) return { errors: [], warnings: lacks.map(({ message }) => message) }
  const losses = lacks.filter(({ field }) => field in write)
  return { errors: losses.map(({ message }) => `${message}, as this listing is live`), warnings: [] }
}

export function planRow({ row, cells, isOverlong, target, doubt }: MatchedRow, names: Names): PlannedRow {
  const before = target?.gear ?? NO_GEAR
  const { changes: write, errors: unread } = readGear(cells, before, names)
  const gear = { ...before, ...write }
  const verdict = judge(gear, write, target?.isPublic ?? false)

  const errors = isOverlong ? [OVERLONG] : [...(doubt ? [doubt] : []), ...unread, ...verdict.errors]
  if (!target && TOTALS.test(gear.name)) errors.unshift('This looks like a row of totals, not an item')
  const isSkipped = errors.length > 0
  const onListing = Object.keys(write).length > 0 ? 'update' : 'unchanged'

  return {
    row,
    listing: { ...gear, id: target?.id ?? null, is_deposit: gear.deposit !== null },
    errors,
    warnings: isSkipped ? [] : verdict.warnings,
    action: isSkipped ? 'skip' : target ? onListing : 'create',
    changes: target && !isSkipped ? describeChanges(before, gear, names) : [],
    write,
  }
}
