import { ApiError } from './api-error'
import { unwrap, type Connection } from './client'
import type { ResultOf } from './contract'
import type { Call, Contracts } from './contracts'
import { SERVER_ERROR_MESSAGE } from './envelope'

function request(connection: Connection, call: Call, body?: FormData) {
  const [method, path = ''] = call.split(' ')
  const headers = { authorization: `Bearer ${connection.token() ?? ''}` }
  return fetch(connection.baseUrl + path, { method, headers, body }).catch(() => {
    throw new ApiError(0, SERVER_ERROR_MESSAGE)
  })
}

/** For one small file, whose progress is not worth showing. */
export async function sendFile<C extends Call>(connection: Connection, call: C, field: string, file: File) {
  const body = new FormData()
  body.append(field, file)
  const response = await request(connection, call, body)
  return unwrap(connection, call, response.status, await response.text()) as ResultOf<Contracts[C]>
}

/** Only the bearer header opens a private file, and a link cannot send one. */
export async function fetchFile(connection: Connection, call: Call): Promise<Blob> {
  const response = await request(connection, call)
  if (!response.ok) unwrap(connection, call, response.status, await response.text())
  return response.blob()
}
