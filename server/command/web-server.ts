import { EventEmitter } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import next from 'next'
import { SECOND_MS } from '@/lib/calendar/durations'
import { socketLogins } from '../flows/socket-logins'
import type { Config } from '../platform/config/read-config'
import { openEndpoint, type Endpoint } from '../platform/realtime/endpoint'
import type { Runtime } from '../platform/runtime'
import { drainServer } from './drain-server'
import { handleRequests } from './handle-requests'
import { listen } from './listen'

/** Longer than a load balancer's usual minute, or it would send requests down connections that we are closing. */
const KEEP_ALIVE_MS = 75 * SECOND_MS

type Handle = (request: IncomingMessage, response: ServerResponse) => void

const stillStarting: Handle = (_, response) => {
  response.writeHead(503, { 'retry-after': '5', refresh: '5', 'content-type': 'text/plain; charset=utf-8' })
  response.end('The site is starting. This page will try again in a moment.')
}

/** Takes the port at once, so that a busy one is reported before any slow work, and answers 503 until `serve`. */
export async function openWebServer(config: Config) {
  let handle = stillStarting
  let endpoint: Endpoint | undefined
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    handle(request, response),
  )
  await listen(server, config)

  return {
    async serve(runtime: Runtime, isDev: boolean) {
      if (!config.pusher) endpoint = await openEndpoint(runtime, socketLogins(runtime))

      // Next would claim every WebSocket upgrade on a server that it is given, so it gets a stand-in.
      const standIn = new EventEmitter()
      server.on('upgrade', (request, socket, head) => {
        if (endpoint?.upgrade(request, socket, head)) return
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
      handle = await handleRequests(runtime, app.getRequestHandler(), isDev)
    },
    close() {
      endpoint?.close()
      return drainServer(server)
    },
  }
}
