import { parentPort, workerData } from 'node:worker_threads'
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate'

/** Deflate grows data about a thousandfold at most, so one chunk cannot overshoot the limit by much. */
const CHUNK_BYTES = 4096

const MOST_CELLS = 5_000_000
const FILLED_CELL = /[<:]c [^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>(?!<\/)/g

/** @param {{ name: string }} file */
const isXml = ({ name }) => /\.(?:xml|rels)$/.test(name)

/**
 * Counts what really comes out, because the sizes that a zip declares can be false.
 * @param {Uint8Array} bytes
 * @param {number} mostBytes
 */
function inflatesPast(bytes, mostBytes) {
  let size = 0
  const unzip = new Unzip((file) => {
    file.ondata = (_error, chunk) => (size += chunk?.length ?? 0)
    if (isXml(file)) file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length && size <= mostBytes; start += CHUNK_BYTES) {
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES))
  }
  return size > mostBytes
}

/**
 * The reader takes #N/A and its like for empty cells, which would clear a listing's field.
 * @param {string} xml
 */
const withErrorsAsText = (xml) => xml.replace(/(<(?:\w+:)?c [^<>]{0,200}?\bt=)"e"/g, '$1"str"')

/**
 * The reader fills in every cell up to the furthest that holds something.
 * @param {string} xml
 */
function areaOf(xml) {
  let [width, height] = [0, 0]
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    width = Math.max(
      width,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    )
    height = Math.max(height, Number(row))
  }
  return width * height
}

/** @param {unknown} cell */
function textOf(cell) {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  // A spreadsheet shows 15 digits, which hides the remainders of binary arithmetic.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''))
}

/** @param {{ bytes: Uint8Array, mostBytes: number, mostRows: number, mostColumns: number }} request */
async function read({ bytes, mostBytes, mostRows, mostColumns }) {
  if (inflatesPast(bytes, mostBytes)) return 'too-large'
  let declared = 0
  const files = unzipSync(bytes, {
    filter: (file) => isXml(file) && (declared += file.originalSize) <= mostBytes,
  })
  if (declared > mostBytes) return 'too-large'
  for (const [name, content] of Object.entries(files).filter(([path]) => path.includes('worksheets/'))) {
    const xml = strFromU8(content)
    if (areaOf(xml) > MOST_CELLS) return 'too-large'
    files[name] = strToU8(withErrorsAsText(xml))
  }

  const { default: readXlsx } = await import('read-excel-file/node')
  const sheets = await readXlsx(Buffer.from(zipSync(files, { level: 0 })))
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .flatMap((cells, index) => (cells.some((cell) => cell !== null) ? { row: index + 1, cells } : []))
      .slice(0, mostRows)
      .map(({ row, cells }) => ({ row, cells: cells.slice(0, mostColumns).map(textOf) })),
  }))
}

/** @param {import('write-excel-file/node').Sheet<Buffer>[]} sheets */
async function write(sheets) {
  const { default: writeXlsx } = await import('write-excel-file/node')
  return writeXlsx(sheets).toBuffer()
}

parentPort?.postMessage(
  workerData.read ? await read(workerData.read).catch(() => 'damaged') : await write(workerData.write),
)
