import type { IncomingMessage, ServerResponse } from 'node:http'
import { LIMITS } from '@/lib/site/limits'

/**
 * No page reads a body, but Next would take in one of any size, hold 10 MB of it for the middleware and
 * print the path, which may hold a token. Gives whether it answered.
 */
export function refuseBodyForPage({ url = '', method, headers }: IncomingMessage, response: ServerResponse) {
  if (url.startsWith('/api/') || method === 'GET' || method === 'HEAD') return false
  const mayBeLarge =
    'transfer-encoding' in headers || Number(headers['content-length']) > LIMITS.jsonBodyBytes
  if (!mayBeLarge) return false

  response.writeHead(413, { connection: 'close', 'content-type': 'text/plain; charset=utf-8' })
  response.end('A page takes no upload.')
  return true
}
