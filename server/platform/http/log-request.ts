import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Log } from '../log'
import { onAnswered } from './on-answered'

/** A proxy's id is kept, so that its log and ours can be joined. */
function idOf({ headers }: IncomingMessage) {
  const given = headers['x-request-id']
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID()
}

/** `route` is a pattern like `/user/[slug]`: a real path or query can hold a name, an address or a token. */
export function logRequest(log: Log, route: string, request: IncomingMessage, response: ServerResponse) {
  const requestId = idOf(request)
  const startedAt = performance.now()

  response.setHeader('x-request-id', requestId)
  onAnswered(response, (status) => {
    const ms = Math.round(performance.now() - startedAt)
    log.info({ requestId, method: request.method, path: route, status, ms }, 'request')
  })
  return requestId
}
