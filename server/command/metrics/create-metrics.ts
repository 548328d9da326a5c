import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client'
import { onAnswered } from '../../platform/http/on-answered'
import type { Runtime } from '../../platform/runtime'
import { sharedGauges } from './shared-gauges'

const digest = (text: string) => createHash('sha256').update(text).digest()

export function createMetrics(runtime: Runtime, token: string) {
  const registry = new Registry()
  collectDefaultMetrics({ register: registry })
  const readSharedGauges = sharedGauges(runtime, registry)
  const latency = new Histogram({
    name: 'kitaroo_http_request_duration_seconds',
    help: 'Time from a request to the end of its response.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [registry],
  })

  return {
    time(route: string, { method }: IncomingMessage, response: ServerResponse) {
      const stop = latency.startTimer({ method, route })
      onAnswered(response, (status) => stop({ status }))
    },
    /** Without the token, the address is like any other that does not exist. */
    isScrape: ({ url = '', headers }: IncomingMessage) =>
      /^\/metrics(\?|$)/.test(url) &&
      timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`)),
    async answer(response: ServerResponse) {
      await readSharedGauges()
      const text = await registry.metrics()
      response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text)
    },
  }
}
