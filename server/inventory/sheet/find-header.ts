import type { Column } from '@/lib/inventory/columns'
import { columnHeaded } from '../columns'
import { HEADER_WITHIN, type GridRow } from './grid'

export interface Header extends GridRow {
  /** By position. A heading that we do not know is undefined. */
  columns: (Column | undefined)[]
  known: number
}

/** Of the first rows, the one that names the most columns, among them one that tells listings apart. */
export function findHeader(rows: readonly GridRow[]): Header | undefined {
  return rows
    .slice(0, HEADER_WITHIN)
    .map(({ row, cells }) => {
      const columns = cells.map(columnHeaded)
      return { row, cells, columns, known: new Set(columns.filter(Boolean)).size }
    })
    .filter(({ columns }) => columns.includes('name') || columns.includes('id'))
    .sort((a, b) => b.known - a.known)[0]
}
