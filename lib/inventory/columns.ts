import { byName, FIELDS, NAMES_BY_TYPE, type NameWith } from '@/lib/listings/declarations'
import { EMPTY } from '@/lib/listings/declarations/declaration'

type SheetField<Kind> = NameWith<{ kind: Kind; sheet: object }>
type TextColumn = SheetField<'line' | 'paragraphs'>
type NumberColumn = SheetField<'count' | 'dollars'>

const FIELD_COLUMNS = NAMES_BY_TYPE.equipment.filter(
  (name): name is TextColumn | NumberColumn => 'sheet' in FIELDS[name],
)

const PLACE_ADVICE = 'Where it is picked up.'

/** Each column's own heading comes first, then the others that people give it. */
export const COLUMNS = {
  ...byName(FIELD_COLUMNS, (name) => FIELDS[name].sheet),
  category: {
    headings: ['Category'],
    advice: 'Such as Cameras or Zoom lenses. The Excel template lists them all.',
  },
  condition: { headings: ['Condition'], advice: 'New, Excellent, Good or Fair.' },
  suburb: { headings: ['Suburb', 'Town', 'Locality'], advice: PLACE_ADVICE },
  postcode: { headings: ['Postcode', 'Postal code', 'Zip'], advice: PLACE_ADVICE },
  state: { headings: ['State'] },
  id: {
    headings: ['ID', 'Listing ID'],
    advice: 'From an export. Without one, a row updates your listing of the same name, or makes a draft.',
  },
} as const

export type Column = keyof typeof COLUMNS

export const headingOf = (column: Column) => COLUMNS[column].headings[0]

/** Owners' own sheets may count on this order, so any other field's column comes after these. */
const LEADING = [
  'name',
  'category',
  'brand',
  'model',
  'quantity',
  'condition',
  'price',
  'deposit',
  'replacement_value',
  'suburb',
  'postcode',
  'details',
] as const

export const TEMPLATE_COLUMNS = [...new Set([...LEADING, ...FIELD_COLUMNS])]

const columnsEmptyAs = (empty: string | number) =>
  TEMPLATE_COLUMNS.filter((column) =>
    FIELD_COLUMNS.some((name) => name === column && EMPTY[FIELDS[name].kind] === empty),
  )

export const TEXT_COLUMNS = columnsEmptyAs('') as TextColumn[]
export const NUMBER_COLUMNS = columnsEmptyAs(0) as NumberColumn[]
