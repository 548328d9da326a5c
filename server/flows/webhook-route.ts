import { readBodyText } from '@/server/platform/http/read-body'
import { fail } from '@/server/platform/http/respond'
import { currentRuntime, type Runtime } from '@/server/platform/runtime'

/** Stripe's signature covers the raw body, so its calls have no contract to parse it. */
export const webhookRoute =
  (receive: (runtime: Runtime, payload: string, signature: string) => Promise<void>) =>
  async (request: Request) => {
    const runtime = currentRuntime()
    try {
      await receive(runtime, await readBodyText(request), request.headers.get('stripe-signature') ?? '')
      return Response.json({ received: true })
    } catch (error) {
      return fail(error, runtime.log.child({ call: `POST ${new URL(request.url).pathname}` }))
    }
  }
