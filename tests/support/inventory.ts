import { stringify } from 'csv-stringify/sync'
import writeXlsx from 'write-excel-file/node'
import { call, dispatch, ok } from './call-api'

export const IMPORT = '/api/settings/listings/import'

export const TABLE = [
  [
    'Name',
    'Category',
    'Brand',
    'Model',
    'Quantity',
    'Condition',
    'Price',
    'Deposit',
    'Replacement value',
    'Suburb',
    'Postcode',
    'Details',
  ],
  [
    'Sony FX6 kit',
    'Cameras',
    'Sony',
    'FX6',
    2,
    'Excellent',
    250,
    1200,
    9500,
    'North Melbourne',
    '3051',
    'Body, handle and two cards; the owner’s pick – 4K.\nIn a hard case.',
  ],
  [
    'RØDE NTG5 boom kit',
    'Audio',
    'RØDE',
    'NTG5',
    3,
    'Good',
    35,
    null,
    850,
    'Darwin',
    '0800',
    'Shotgun microphone with a 1/4"-20 mount and a pole.',
  ],
]

export const csvOf = (rows, options = {}) => stringify(rows, options)

export const xlsxOf = (tabs) =>
  writeXlsx(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBuffer()

export function sendSheet({ token }, content, query = '?dry_run=1') {
  const body = new FormData()
  body.append('file', new Blob([content]), 'inventory.csv')
  return call('POST', IMPORT + query, { token, body })
}

export async function preview(owner, content) {
  const { data, message } = await sendSheet(owner, content)
  if (!data) throw new Error(`The sheet was refused: ${message}`)
  return data.rows
}

/** Runs the import to its end and gives its progress. */
export async function importSheet(site, owner, content) {
  await sendSheet(owner, content, '')
  await site.runtime.jobs.drain()
  return ok('GET', IMPORT, owner)
}

export async function download({ token }, kind, format) {
  const address = `http://127.0.0.1:3000/api/settings/listings/${kind}?format=${format}`
  const response = await dispatch(new Request(address, { headers: { authorization: `Bearer ${token}` } }))
  return Buffer.from(await response.arrayBuffer())
}
