import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { parse, type Info } from 'csv-parse'
import { SHEET_LIMITS, TOO_MANY_ROWS } from '@/lib/inventory/limits'
import { decodeText } from '@/server/platform/decode-text'
import { errorCode } from '@/server/platform/error-code'
import { findHeader } from './find-header'
import { HEADER_WITHIN, MOST_COLUMNS, MOST_GRID_ROWS, refuseSheet, type GridRow } from './grid'

const DELIMITERS = [',', ';', '\t', '|']
const CHUNK_BYTES = 16 * 1024
const SAMPLE_BYTES = 4 * CHUNK_BYTES

/** Spreadsheets save rows that were once used as bare delimiters, which do not count towards the limit. */
const MOST_RECORDS = 20 * SHEET_LIMITS.rows

/** A database's export may hold one or two. Pictures and documents start with more. */
const MOST_STRAY_ZEROS = 2
const OPENING_LENGTH = 400
const NOT_TEXT =
  'This file is not a CSV or XLSX sheet, or it is UTF-16 without a byte-order mark. Save it as CSV UTF-8'

async function* chunksOf(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES)
    await nextTurn()
  }
}

async function readRows(bytes: Buffer, delimiter: string, mostRows: number) {
  const rows: GridRow[] = []
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    info: true,
    ltrim: true,
    // An inch mark, as in 7" monitor, is not a quote.
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
  })
  let isQuoteOpen = false
  parser.on('skip', (error) => (isQuoteOpen ||= errorCode(error) === 'CSV_QUOTE_NOT_CLOSED'))

  let row = 0
  const records: AsyncIterable<{ record: string[]; info: Info }> = Readable.from(chunksOf(bytes)).pipe(parser)
  for await (const { record, info } of records) {
    row = info.records + info.empty_lines
    if (info.records > MOST_RECORDS) throw refuseSheet(TOO_MANY_ROWS)
    const cells = record.slice(0, MOST_COLUMNS)
    if (cells.some((cell) => cell.trim() !== '')) rows.push({ row, cells })
    if (rows.length === mostRows) break
  }
  return { rows, openQuoteAfter: isQuoteOpen ? row : null }
}

/** The delimiter is the one under which the header names the most columns. */
async function findDelimiter(bytes: Buffer) {
  let best = { delimiter: ',', known: 0 }
  for (const delimiter of DELIMITERS) {
    const { rows } = await readRows(bytes.subarray(0, SAMPLE_BYTES), delimiter, HEADER_WITHIN)
    const known = findHeader(rows)?.known ?? 0
    if (known > best.known) best = { delimiter, known }
  }
  return best.delimiter
}

export async function readCsv(file: Uint8Array): Promise<GridRow[]> {
  const text = decodeText(file)
  if (text.slice(0, OPENING_LENGTH).split('\0').length - 1 > MOST_STRAY_ZEROS) throw refuseSheet(NOT_TEXT)
  const bytes = Buffer.from(text)
  const { rows, openQuoteAfter } = await readRows(bytes, await findDelimiter(bytes), MOST_GRID_ROWS)
  if (openQuoteAfter !== null) {
    throw refuseSheet(`A quotation mark in row ${openQuoteAfter + 1} is never closed. Close it or remove it`)
  }
  return rows
}
