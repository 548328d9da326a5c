import { foldText } from '@/lib/text/fold-text'

/** Each column's own heading, then the others that people give it. */
const SPELLINGS = {
  name: ['Name', 'Title', 'Item', 'Item name', 'Listing name', 'Product', 'Product name'],
  category: ['Category'],
  brand: ['Brand', 'Make', 'Manufacturer'],
  model: ['Model'],
  quantity: ['Quantity', 'Qty', 'Units', 'Stock'],
  condition: ['Condition'],
  price: ['Price', 'Daily price', 'Price per day', 'Price/day', 'Daily rate', 'Day rate'],
  deposit: ['Deposit', 'Bond', 'Security deposit'],
  replacement_value: ['Replacement value', 'Replacement cost', 'Replacement'],
  suburb: ['Suburb', 'Town', 'Locality'],
  postcode: ['Postcode', 'Postal code', 'Zip'],
  details: ['Details', 'Description', 'Equipment details'],
  state: ['State'],
  id: ['ID', 'Listing ID'],
} as const

export type Column = keyof typeof SPELLINGS

/** A row's text by column. A column that the sheet lacks is absent, which is not the same as empty. */
export type Cells = Partial<Record<Column, string>>

const COLUMNS = Object.keys(SPELLINGS) as Column[]

export const TEMPLATE_COLUMNS = COLUMNS.filter((column) => column !== 'state' && column !== 'id')

export const headingOf = (column: Column) => SPELLINGS[column][0]

/** Only notes that leave the meaning alone: "Price (weekly)" is not the price. */
const HARMLESS_NOTE = /\(\s*(?:[a-z]{0,2}\$|aud|usd|per day|daily|optional|required)\s*\)/g

const LONGEST_HEADING = 100

const foldHeading = (heading: string) =>
  foldText(heading.slice(0, LONGEST_HEADING))
    .replace(HARMLESS_NOTE, '')
    .replace(/[^\p{L}\d]/gu, '')

const BY_HEADING = new Map(
  COLUMNS.flatMap((column) => SPELLINGS[column].map((heading) => [foldHeading(heading), column] as const)),
)

export const columnHeaded = (heading: string) => BY_HEADING.get(foldHeading(heading))
