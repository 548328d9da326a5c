import { ApiError } from './api-error'
import { fetchFromApi, type Connection } from './client'
import { SERVER_ERROR_MESSAGE, type Failure } from './envelope'

/** Only the bearer header opens a member's file, and neither a link nor an <img> can send one. */
export async function fetchFile(connection: Connection, url: string, signal?: AbortSignal) {
  // The token goes to our own API and nowhere else, whatever host the address names.
  const { pathname, search } = new URL(url, location.origin)
  const response = await fetchFromApi(connection, 'GET', pathname + search, { signal })
  if (response.ok) return response.blob()

  if ([401, 403].includes(response.status)) connection.onDeadLogin()
  const failure = (await response.json().catch(() => null)) as Failure | null
  throw new ApiError(response.status, failure?.message ?? SERVER_ERROR_MESSAGE)
}
