import { stringify } from 'csv-stringify/sync'

/** Give amounts as numbers: text that starts with a minus sign is taken for a formula and marked as text. */
type SheetCell = string | number | null | undefined
export type SheetRows = readonly (readonly SheetCell[])[]

/** Spreadsheets skip leading space before they look for a formula, and some accept the full-width signs. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/

const asText = (text: string) => (FORMULA_START.test(text) ? `'${text}` : text)

/**
 * A sheet that Excel opens as UTF-8, in which no text can run as a formula. Text is quoted whenever it holds
 * something that another locale takes for a separator, so that it cannot spill into a cell of its own.
 */
export function toCsv(rows: SheetRows): string {
  return stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? asText(cell) : cell))),
    { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ },
  )
}
