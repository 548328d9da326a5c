import type { IncomingMessage, ServerResponse } from 'node:http'
import { requestScope, type RequestScope } from '../platform/database/request-scope'
import { answerCrossOrigin } from '../platform/http/cross-origin'
import { logRequest } from '../platform/http/log-request'
import { refuseBodyForPage } from '../platform/http/refuse-body-for-page'
import { routableUrl } from '../platform/http/routable-url'
import { securityHeaders } from '../platform/http/security-headers'
import { askToTryAgain } from '../platform/http/try-again-page'
import { requestIds } from '../platform/log'
import { noteSocketAddress } from '../platform/rate-limits'
import type { Runtime } from '../platform/runtime'
import { loadRouteNames } from './route-names'

type Render = (request: IncomingMessage, response: ServerResponse) => Promise<void>

const NEEDS_NO_CLOCK = /^\/(_next\/|generated\/|media\/|api\/health)/

/** What happens to every request on its way to Next. */
export async function handleRequests(runtime: Runtime, render: Render, isDev: boolean) {
  const { config, clock, log, packageRoot } = runtime
  const routeOf = await loadRouteNames(packageRoot, isDev)
  const headers = new Map(Object.entries(securityHeaders(config)))
  const metrics = config.metricsToken
    ? (await import('./metrics/create-metrics')).createMetrics(runtime, config.metricsToken)
    : undefined

  async function answer(request: IncomingMessage, response: ServerResponse, scope: RequestScope) {
    if (metrics?.isScrape(request)) return metrics.answer(response)
    if (answerCrossOrigin(config, request, response)) return
    if (refuseBodyForPage(request, response)) return
    noteSocketAddress(request)
    request.url = routableUrl(request.url)
    askToTryAgain(response, scope)
    // When the database is down, a route that needs it says so.
    if (!NEEDS_NO_CLOCK.test(request.url)) await clock.refresh?.().catch(() => undefined)
    await render(request, response)
  }

  return (request: IncomingMessage, response: ServerResponse) => {
    const route = routeOf(request.url)
    const requestId = logRequest(log, route, request, response)
    metrics?.time(route, request, response)
    response.setHeaders(headers)
    const scope = {}
    requestIds
      .run(requestId, () => requestScope.run(scope, answer, request, response, scope))
      .catch((error: unknown) => {
        log.error({ err: error, requestId }, 'a request failed')
        response.destroy()
      })
  }
}
