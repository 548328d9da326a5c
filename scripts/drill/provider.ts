import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { createSandboxTransport } from '@/server/demo/sandbox/transport'
import type { Runtime } from '@/server/platform/runtime'
import { listenOnLoopback } from '../cluster/free-port'
import { openSandbox } from './sandbox'
import { createWebhookSender, WEBHOOK_SECRET } from './webhooks'

const PATHS = { capture: /\/capture$/, refund: /^\/v1\/refunds$/, transfer: /^\/v1\/transfers$/ }

export type MoveKind = keyof typeof PATHS

interface Trap {
  instance: number
  kind: MoveKind
  /** Whether the provider acts before it falls silent. */
  acts: boolean
}

interface CaughtCall {
  moveId: string | null
  /** Resolves when the caller gives up or dies. It never gets an answer. */
  hungUp: Promise<unknown>
}

/** Each instance has a key of its own, which is how the provider knows who is calling. */
const keyOf = (instance: number) => `sk_test_drill${instance}`

const isFor = ({ method, url = '', headers }: IncomingMessage, { kind, instance }: Trap) =>
  method === 'POST' && PATHS[kind].test(url) && headers.authorization === `Bearer ${keyOf(instance)}`

/** The sandbox behind an HTTP server on loopback, which can leave a chosen call unanswered. */
export async function startProvider(siteUrl: () => string) {
  const sandbox = await openSandbox()
  const webhooks = createWebhookSender(siteUrl)
  const traps = new Map<Trap, (call: CaughtCall) => void>()
  const seenKeys = new Set<unknown>()

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const hungUp = new Promise((resolve) => response.once('close', resolve))
    const body = await text(request)
    const headers = request.headers as Record<string, string>
    const init = { method: request.method, headers, body: request.method === 'GET' ? undefined : body }
    const act = () => sandbox.run((runtime) => createSandboxTransport(() => runtime)(url + request.url, init))

    // A repeat is never caught, since its first try may have moved the money already.
    const isRepeat = seenKeys.has(headers['idempotency-key'])
    seenKeys.add(headers['idempotency-key'])
    const [trap, spring] = [...traps].find(([candidate]) => !isRepeat && isFor(request, candidate)) ?? []
    if (trap) traps.delete(trap)
    const acted = trap?.acts === false ? undefined : await act()
    if (spring) {
      const form = new URLSearchParams(body)
      spring({ moveId: form.get('metadata[move_id]') ?? form.get('metadata[capture_id]'), hungUp })
      // Until then a webhook would tell the site what the answer was.
      await hungUp
    } else if (acted) {
      response.writeHead(acted.result.status, { 'content-type': 'application/json' })
      response.end(await acted.result.text())
    }
    webhooks.send(acted?.webhooks ?? [])
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.destroy())
  })
  const url = `http://127.0.0.1:${await listenOnLoopback(server)}`

  return {
    query: sandbox.query,
    undeliveredWebhooks: webhooks.undelivered,
    settingsOf: (instance: number) => ({
      STRIPE_API_URL: url,
      STRIPE_SECRET_KEY: keyOf(instance),
      STRIPE_PUBLISHABLE_KEY: 'pk_test_drill',
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_ACCOUNT_EVENTS_SECRET: WEBHOOK_SECRET,
    }),
    /** For what a person does on the provider's own pages, such as entering a card. */
    async visit<Result>(work: (runtime: Runtime) => Promise<Result>) {
      const acted = await sandbox.run(work)
      webhooks.send(acted.webhooks)
      return acted.result
    },
    /** Catches the next such call. Gives a function that says whether it has. */
    setTrap(trap: Trap) {
      let caught: CaughtCall | undefined
      traps.set(trap, (call) => (caught = call))
      return () => caught
    },
    remove() {
      server.close().closeAllConnections()
      return sandbox.remove()
    },
  }
}
