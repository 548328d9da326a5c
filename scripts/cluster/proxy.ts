import { once } from 'node:events'
import { createServer, request as send, type IncomingMessage } from 'node:http'
import { connect, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { listenOnLoopback } from './free-port'

const ignore = () => undefined

const headersOf = ({ headers, socket }: IncomingMessage) => ({
  ...headers,
  'x-forwarded-for': socket.remoteAddress,
})

/**
 * Hands each request and WebSocket to the next of these loopback ports, passing over one that refuses the
 * connection. It never repeats a request: one that is cut off is a 502.
 */
export async function startProxy(ports: number[]) {
  let turn = 0
  const sockets = new Set<Socket>()

  async function nextUpstream() {
    const first = turn++
    for (let step = 0; step < ports.length; step += 1) {
      const socket = connect(ports[(first + step) % ports.length] ?? 0, '127.0.0.1').setNoDelay()
      if (await once(socket, 'connect').catch(ignore)) return socket
    }
    throw new Error('No instance is listening.')
  }

  const server = createServer((request, response) => {
    const fail = () => void (response.headersSent ? response.destroy() : response.writeHead(502).end())
    nextUpstream().then((socket) => {
      const { method, url: path } = request
      const options = { method, path, headers: headersOf(request), createConnection: () => socket }
      const forwarded = send(options, (answer) => {
        pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), ignore)
      })
      request.pipe(forwarded.on('error', fail))
      response.once('close', () => socket.destroy())
    }, fail)
  })

  server.on('upgrade', (request, client, head) => {
    client.on('error', ignore)
    nextUpstream().then(
      (socket) => {
        const lines = Object.entries(headersOf(request)).map(
          ([name, value]) => `${name}: ${String(value)}\r\n`,
        )
        socket.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`)
        socket.write(head)
        pipeline(client, socket, client, ignore)
      },
      () => client.destroy(),
    )
  })
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))))

  return {
    url: `http://127.0.0.1:${await listenOnLoopback(server)}`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
