import { EventEmitter, once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import next from 'next'
import { SECOND_MS } from '@/lib/durations'
import type { Config } from '../platform/config/read-config'
import { answerCrossOrigin } from '../platform/http/cross-origin'
import { logRequest } from '../platform/http/log-request'
import { routableUrl } from '../platform/http/routable-url'
import { noteSocketAddress } from '../platform/rate-limits'
import type { Runtime } from '../platform/runtime'
import { listen } from './listen'

const DRAIN_MS = 10 * SECOND_MS

type Handle = (request: IncomingMessage, response: ServerResponse) => void

const stillStarting: Handle = (_, response) => {
  response.writeHead(503, { 'retry-after': '5', refresh: '5', 'content-type': 'text/plain; charset=utf-8' })
  response.end('The site is starting. This page will try again in a moment.')
}

/** Takes the port at once, so that a busy one is reported before any slow work, and answers 503 until `serve`. */
export async function openWebServer(config: Config) {
  let handle = stillStarting
  const server = createServer((request, response) => handle(request, response))
  await listen(server, config)

  return {
    async serve(runtime: Runtime, isDev: boolean) {
      // Next would claim every WebSocket upgrade on a server that it is given, so it gets a stand-in.
      const standIn = new EventEmitter()
      server.on('upgrade', (request, socket, head) => {
        if (!isDev || !standIn.emit('upgrade', request, socket, head)) socket.destroy()
      })

      const { host: hostname, port } = config
      const app = next({
        dev: isDev,
        dir: runtime.packageRoot,
        hostname,
        port,
        httpServer: standIn as Server,
      })
      await app.prepare()
      const render = app.getRequestHandler()

      handle = (request, response) => {
        logRequest(runtime.log, request, response)
        if (answerCrossOrigin(config, request, response)) return
        noteSocketAddress(request)
        request.url = routableUrl(request.url)
        render(request, response).catch((error: unknown) => {
          runtime.log.error({ err: error }, 'a request failed')
          response.destroy()
        })
      }
    },
    /** Lets requests under way finish, but does not wait for ever on a connection that stays open. */
    close: () => Promise.race([once(server.close(), 'close'), sleep(DRAIN_MS)]),
  }
}
