import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Log } from '../log'

export function logRequest(log: Log, request: IncomingMessage, response: ServerResponse) {
  const requestId = randomUUID()
  const startedAt = performance.now()
  // The query is left out: it can hold an e-mail address or a client secret.
  const [path] = (request.url ?? '').split('?')

  response.setHeader('x-request-id', requestId)
  response.once('finish', () => {
    const ms = Math.round(performance.now() - startedAt)
    log.info({ requestId, method: request.method, path, status: response.statusCode, ms }, 'request')
  })
}
