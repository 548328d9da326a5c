import { join } from 'node:path'
import pLimit from 'p-limit'
import { SECOND_MS } from '@/lib/calendar/durations'
import { SHEET_LIMITS } from '@/lib/inventory/limits'
import { runInWorker } from '@/server/platform/run-in-worker'
import { MOST_COLUMNS, MOST_GRID_ROWS, refuseSheet, type GridRow } from './grid'

const LONGEST_MS = 30 * SECOND_MS
const WORKERS_AT_ONCE = 2
const MOST_HEAP_MEGABYTES = 384
const COLUMN_WIDTHS = { least: 12, most: 50 }

export interface Tab {
  name: string
  rows: GridRow[]
}

const inTurn = pLimit(WORKERS_AT_ONCE)

/** A workbook takes seconds of CPU, so it gets a thread of its own, with limits on time and memory. */
async function inWorker<Result>(packageRoot: string, workerData: object) {
  const script = join(packageRoot, 'server/inventory/sheet/xlsx-worker.mjs')
  const limits = { longestMs: LONGEST_MS, mostHeapMegabytes: MOST_HEAP_MEGABYTES }
  return (await inTurn(() => runInWorker<Result>(script, workerData, limits))) ?? 'too-large'
}

export async function readXlsx(packageRoot: string, bytes: Uint8Array): Promise<Tab[]> {
  const { inflatedMegabytes } = SHEET_LIMITS
  const limits = {
    mostBytes: inflatedMegabytes * 1024 ** 2,
    mostRows: MOST_GRID_ROWS,
    mostColumns: MOST_COLUMNS,
  }
  const tabs = await inWorker<Tab[] | 'damaged' | 'too-large'>(packageRoot, { read: { bytes, ...limits } })
  if (tabs === 'damaged') throw refuseSheet('This file is not a CSV or XLSX sheet, or it is damaged')
  if (tabs === 'too-large') {
    throw refuseSheet(
      `This workbook is too large once unpacked: the limit is ${inflatedMegabytes} MB, or five million cells. Save the inventory alone, or as CSV`,
    )
  }
  return tabs
}

export type Table = (string | number | null)[][]

/** In this format "_x000D_" stands for a character, unless its underscore is written the same way. */
const escaped = (text: string) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')

/** Text is stored as text, so it never runs as a formula and a postcode keeps its zero. */
const toCell = (value: Table[number][number]) =>
  typeof value === 'string' && value !== '' ? { value: escaped(value), format: '@' } : value

function widthOf(table: Table, column: number) {
  const longest = table.reduce((most, row) => Math.max(most, String(row[column] ?? '').length + 2), 0)
  return Math.min(Math.max(longest, COLUMN_WIDTHS.least), COLUMN_WIDTHS.most)
}

/** Each table becomes a tab under its key, with its first row as a header that stays in view. */
export async function writeXlsx(packageRoot: string, tables: Record<string, Table>) {
  const write = Object.entries(tables).map(([sheet, table]) => {
    const [header = [], ...rows] = table
    return {
      sheet,
      data: [header.map((value) => ({ value, fontWeight: 'bold' })), ...rows.map((row) => row.map(toCell))],
      columns: header.map((_, column) => ({ width: widthOf(table, column) })),
      stickyRowsCount: 1,
    }
  })
  const bytes = await inWorker<Uint8Array<ArrayBuffer>>(packageRoot, { write })
  if (bytes === 'too-large') throw refuseSheet('There is too much for one workbook. Export it as CSV')
  return bytes
}
