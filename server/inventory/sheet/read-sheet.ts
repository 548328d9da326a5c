import { headingOf } from '@/lib/inventory/columns'
import { SHEET_LIMITS, TOO_MANY_ROWS } from '@/lib/inventory/limits'
import { listed, quoted } from '@/lib/inventory/reading'
import { cleanLine, cleanParagraphs } from '@/lib/text/clean-text'
import { columnHeaded, type Cells } from '../columns'
import { mapInSlices } from '../in-slices'
import { findHeader, type Header } from './find-header'
import { MOST_GRID_ROWS, refuseSheet, type GridRow } from './grid'
import { readCsv } from './read-csv'
import { readXlsx, type Tab } from './xlsx'

export interface SheetRow {
  row: number
  cells: Cells
  /** It runs past the header, so its cells may have slipped into the wrong columns. */
  isOverlong: boolean
}

/** Not a rule of dashes, nor a row of units such as "$" under the header. */
const SAYS_SOMETHING = /[^\s\-–—_=*$`()]/

const ZIP = '504b0304'
const OLD_OFFICE = 'd0cf11e0'

async function readTabs(packageRoot: string, bytes: Buffer): Promise<Tab[]> {
  const signature = bytes.toString('hex', 0, 4)
  if (signature === OLD_OFFICE) {
    throw refuseSheet('This is an old Excel file, or it has a password. Save it as XLSX or CSV, without one')
  }
  return signature === ZIP ? readXlsx(packageRoot, bytes) : [{ name: '', rows: await readCsv(bytes) }]
}

/** Some programs print the header again on every page. */
const repeats = (header: Header, { cells }: GridRow) =>
  header.columns.every((column, index) => !column || columnHeaded(cells[index] ?? '') === column)

/** A workbook may also hold a cover or notes, where the word "Name" alone makes no inventory. */
function chooseTable(tabs: Tab[]) {
  if (tabs.every(({ rows }) => rows.length === 0)) throw refuseSheet('This sheet is empty')
  const tables = tabs.flatMap(({ name, rows }) => {
    const header = findHeader(rows)
    if (!header) return []
    if (rows.length === MOST_GRID_ROWS) throw refuseSheet(TOO_MANY_ROWS)
    return { name, header, rows: rows.filter((row) => row.row > header.row && !repeats(header, row)) }
  })
  if (tables.length === 0) {
    throw refuseSheet('No header row was found. It needs a column headed Name or ID, as in the template')
  }

  const wide = tables.filter(({ header }) => header.known > 1)
  const [table, ...others] = (wide.length > 0 ? wide : tables).filter(({ rows }) => rows.length > 0)
  if (!table) throw refuseSheet('This sheet has no rows under its header')
  if (others.length > 0) {
    const names = listed([table, ...others].map(({ name }) => quoted(cleanLine(name))))
    throw refuseSheet(`The tabs ${names} each hold an inventory. Import them one at a time`)
  }
  return table
}

function requireDistinctColumns({ columns, cells }: Header) {
  const repeated = columns.find((column, index) => column && columns.indexOf(column) !== index)
  if (!repeated) return
  const headings = cells
    .filter((_, index) => columns[index] === repeated)
    .map((cell) => quoted(cleanLine(cell)))
  throw refuseSheet(`The columns ${listed(headings)} each mean ${headingOf(repeated)}. Keep only one`)
}

function toSheetRow({ columns }: Header, { row, cells }: GridRow): SheetRow {
  const named: Cells = {}
  columns.forEach((column, index) => {
    if (column) named[column] = (column === 'details' ? cleanParagraphs : cleanLine)(cells[index] ?? '')
  })
  return { row, cells: named, isOverlong: cells.slice(columns.length).some((cell) => cell.trim() !== '') }
}

/** The file's content says what it is, whatever its name. What spoils the whole file is refused here. */
export async function readSheet(packageRoot: string, bytes: Buffer) {
  const { header, rows } = chooseTable(await readTabs(packageRoot, bytes))
  requireDistinctColumns(header)
  if (rows.length > SHEET_LIMITS.rows) throw refuseSheet(TOO_MANY_ROWS)

  const named = await mapInSlices(rows, (row) => toSheetRow(header, row))
  return {
    rows: named.filter(({ cells }) => Object.values(cells).some((text) => SAYS_SOMETHING.test(text))),
    ignoredColumns: header.cells
      .filter((_, index) => !header.columns[index])
      .map(cleanLine)
      .filter(Boolean),
  }
}
