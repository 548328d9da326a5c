import type { ServerResponse } from 'node:http'
import { BRAND_NAME } from '@/lib/site/brand'
import { RETRY_SOON, sentenceFor, type DatabaseFault } from '../database/fault'
import type { RequestScope } from '../database/request-scope'

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  'cache-control': 'no-store',
  ...RETRY_SOON,
}

/** The site's own colours. Its stylesheet has a new name in each build. */
const STYLE = `
  body { display: grid; place-content: center; min-height: 85dvh; margin: 0; padding: 0 24px;
    font: 16px/1.5 system-ui, sans-serif; text-align: center; background: #fbfaf7; color: #1a1f1c }
  h1 { margin: 0; font-size: 24px; line-height: 1.25 }
  a { display: inline-block; margin-top: 8px; padding: 12px 20px; border-radius: 12px;
    background: #17604a; color: #fff; font-weight: 600; text-decoration: none }`

/** It needs no script, setting or stored content. An empty address leads to the page that was asked for. */
const pageFor = (fault: DatabaseFault) => `<!doctype html>
<html lang="en-AU">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Try again · ${BRAND_NAME}</title>
<style>${STYLE}</style>
<main>
  <h1>${BRAND_NAME} could not show this page</h1>
  <p>${sentenceFor(fault)}.</p>
  <a href="">Try again</a>
</main>
</html>`

const SENDING = ['writeHead', 'write', 'end'] as const

/**
 * Next answers 500 for any page or route that throws, and gives neither a way to choose. When the database was the
 * cause, this sends a 503 and a page of its own instead, and drops whatever Next goes on to write.
 */
export function askToTryAgain(response: ServerResponse, scope: RequestScope) {
  const ownHeaders = response.getHeaders()
  const writeHead = response.writeHead.bind(response)
  const end = response.end.bind(response)
  let isReplaced: boolean | undefined

  function replaceIfFailed() {
    if (response.statusCode !== 500 || !scope.fault) return false
    for (const name of response.getHeaderNames()) response.removeHeader(name)
    writeHead(503, 'Service Unavailable', { ...ownHeaders, ...HEADERS })
    end(pageFor(scope.fault))
    return true
  }

  for (const method of SENDING) {
    const send = response[method].bind(response) as (...parts: unknown[]) => unknown
    const sendUnlessReplaced = (...parts: unknown[]) => {
      isReplaced ??= replaceIfFailed()
      return isReplaced ? response : send(...parts)
    }
    Object.assign(response, { [method]: sendUnlessReplaced })
  }
}
