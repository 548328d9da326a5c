import { ApiError } from './api-error'
import { unwrap, type Connection } from './client'
import type { ResultOf } from './contract'
import type { Call, Contracts } from './contracts'
import { SERVER_ERROR_MESSAGE } from './envelope'

/** For one small file, whose progress is not worth showing. */
export async function sendFile<C extends Call>(
  connection: Connection,
  call: C,
  field: string,
  file: File,
  query?: Record<string, string>,
) {
  const body = new FormData()
  body.append(field, file)
  const search = query ? `?${new URLSearchParams(query)}` : ''
  const response = await fetch(connection.baseUrl + call.replace('POST ', '') + search, {
    method: 'POST',
    headers: { authorization: `Bearer ${connection.token() ?? ''}` },
    body,
  }).catch(() => {
    throw new ApiError(0, SERVER_ERROR_MESSAGE)
  })
  return unwrap(connection, call, response.status, await response.text()) as ResultOf<Contracts[C]>
}
