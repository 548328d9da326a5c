import { receiveWebhook } from '@/server/payments'
import { readBodyText } from '@/server/platform/http/read-body'
import { fail } from '@/server/platform/http/respond'
import { currentRuntime } from '@/server/platform/runtime'

/** The signature covers the raw body, so this call has no contract to parse it. */
export async function POST(request: Request) {
  const runtime = currentRuntime()
  try {
    await receiveWebhook(runtime, await readBodyText(request), request.headers.get('stripe-signature') ?? '')
    return Response.json({ received: true })
  } catch (error) {
    return fail(error, runtime.log.child({ call: 'POST /api/stripe/webhook' }))
  }
}
