import { ApiError } from '@/lib/api/api-error'
import { unwrap, type Connection } from '@/lib/api/client'
import type { Call } from '@/lib/api/contracts'
import type { Preview, SheetFormat } from '@/lib/api/contracts/inventory'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'
import { SHEET_BYTES, SHEET_TOO_LARGE } from './limits'

export type SheetKind = 'template' | 'export'

function send({ baseUrl, token }: Connection, call: Call, query: string, body?: FormData) {
  const [method, path] = call.split(' ')
  const headers = { authorization: `Bearer ${token() ?? ''}` }
  return fetch(`${baseUrl}${path}?${query}`, { method, headers, body }).catch(() => {
    throw new ApiError(0, SERVER_ERROR_MESSAGE)
  })
}

/** A copy in memory, so that what is imported is what was previewed even if the file is saved again meanwhile. */
export async function copySheet(file: File) {
  if (file.size > SHEET_BYTES) throw new ApiError(422, SHEET_TOO_LARGE)
  return new File([await file.arrayBuffer()], file.name)
}

export async function uploadSheet(connection: Connection, file: File, { isDryRun }: { isDryRun: boolean }) {
  const call = 'POST /api/settings/listings/import'
  const body = new FormData()
  body.append('file', file)
  const response = await send(connection, call, `dry_run=${Number(isDryRun)}`, body)
  return unwrap(connection, call, response.status, await response.text()) as Preview
}

/** Only the bearer header opens a sheet, and a link cannot send one. */
export async function fetchSheet(connection: Connection, kind: SheetKind, format: SheetFormat) {
  const call = `GET /api/settings/listings/${kind}` as const
  const response = await send(connection, call, `format=${format}`)
  if (!response.ok) unwrap(connection, call, response.status, await response.text())
  return response.blob()
}
