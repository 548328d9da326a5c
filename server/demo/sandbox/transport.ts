import type { Runtime } from '@/server/platform/runtime'
import { accountLinkEndpoints } from './account-links'
import { accountEndpoints } from './accounts'
import { bankPayoutEndpoints } from './bank-payouts'
import { disputeEndpoints } from './disputes'
import { invalidRequest, type Answer } from './endpoint'
import { answerOnce } from './idempotency'
import { paymentIntentEndpoints } from './payment-intents'
import { platformAccountEndpoints } from './platform-account'
import { readParams } from './read-form'
import { refundEndpoints } from './refunds'
import { transferEndpoints } from './transfers'
import { verificationSessionEndpoints } from './verification-sessions'

const ENDPOINTS = [
  ...paymentIntentEndpoints,
  ...refundEndpoints,
  ...disputeEndpoints,
  ...transferEndpoints,
  ...platformAccountEndpoints,
  ...accountEndpoints,
  ...accountLinkEndpoints,
  ...bankPayoutEndpoints,
  ...verificationSessionEndpoints,
]

async function answerRequest(runtime: Runtime, request: Request): Promise<Answer> {
  const { pathname, search } = new URL(request.url)
  const endpoint = ENDPOINTS.find(({ method, path }) => method === request.method && path.test(pathname))
  if (!endpoint) return invalidRequest({ message: `The sandbox has no ${request.method} ${pathname}` }, 404)

  const id = endpoint.path.exec(pathname)?.[1] ?? ''
  const form = request.method === 'GET' ? search : await request.text()
  const key = request.headers.get('idempotency-key')
  const onBehalfOf = request.headers.get('stripe-account') ?? undefined

  return runtime.db.transaction((tx) => {
    const work = () => endpoint.answer({ runtime, tx, id, onBehalfOf, params: readParams(request, form) })
    if (!key) return work()
    return answerOnce(tx, { key, request: `${pathname}?${form}`, now: runtime.clock.now() }, work)
  })
}

/** A `fetch` for Stripe's SDK that answers from the sandbox's tables. Nothing leaves the process. */
export const createSandboxTransport =
  (runtime: () => Runtime): typeof fetch =>
  async (url, init) => {
    const { status, body } = await answerRequest(runtime(), new Request(url, init))
    return Response.json(body, { status })
  }
