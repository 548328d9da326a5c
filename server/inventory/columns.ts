import { COLUMNS, type Column } from '@/lib/inventory/columns'
import { foldText } from '@/lib/text/fold-text'

/** A row's text by column. A column that the sheet lacks is absent, which is not the same as empty. */
export type Cells = Partial<Record<Column, string>>

/** Only notes that leave the meaning alone: "Price (weekly)" is not the price. */
const HARMLESS_NOTE = /\(\s*(?:[a-z]{0,2}\$|aud|usd|per day|daily|optional|required)\s*\)/g

const LONGEST_HEADING = 100

const foldHeading = (heading: string) =>
  foldText(heading.slice(0, LONGEST_HEADING))
    .replace(HARMLESS_NOTE, '')
    .replace(/[^\p{L}\d]/gu, '')

const BY_HEADING = new Map(
  Object.entries(COLUMNS).flatMap(([column, { headings }]) =>
    headings.map((heading) => [foldHeading(heading), column as Column] as const),
  ),
)

export const columnHeaded = (heading: string) => BY_HEADING.get(foldHeading(heading))
