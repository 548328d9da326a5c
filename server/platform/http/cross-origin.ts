import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Config } from '../config/read-config'

/** Lets the site's pages call the API when it has an address of its own. True when that was the whole answer. */
export function answerCrossOrigin(
  { apiBaseUrl, siteUrl }: Config,
  request: IncomingMessage,
  response: ServerResponse,
) {
  if (!apiBaseUrl || !request.url?.startsWith('/api/')) return false

  response.setHeader('access-control-allow-origin', siteUrl)
  if (request.method !== 'OPTIONS') return false

  response.writeHead(204, {
    'access-control-allow-methods': 'GET, POST, PATCH, DELETE',
    'access-control-allow-headers': 'authorization, content-type',
    'access-control-max-age': '7200',
  })
  response.end()
  return true
}
