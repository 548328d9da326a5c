import { SHEET_LIMITS } from '@/lib/inventory/limits'
import { invalid } from '@/server/platform/http/refusal'

/** A row that holds something, numbered as a spreadsheet would. */
export interface GridRow {
  row: number
  cells: string[]
}

/** How many rows of titles and notes may come before the header. */
export const HEADER_WITHIN = 30

/** Past this many, a sheet is over the limit wherever its header is, so reading can stop. */
export const MOST_GRID_ROWS = SHEET_LIMITS.rows + HEADER_WITHIN + 1

export const MOST_COLUMNS = 256

export const refuseSheet = (message: string) => invalid('file', message)
