import { eq } from 'drizzle-orm'
import type { Runtime } from '@/server/platform/runtime'
import { presentIntent } from './intent-state'
import { requireSandbox } from './require-sandbox'
import { sandboxPaymentIntents as intents } from './tables'

/** An order's money as the provider sees it, in cents. The order's id is its transfer group there. */
export async function readSandboxBooks(runtime: Runtime, orderId: string) {
  requireSandbox(runtime)
  const books = { held: 0, captured: 0, refunded: 0, transferred: 0 }
  const rows = await runtime.db.select().from(intents).where(eq(intents.transferGroup, orderId))
  for (const intent of rows.map(presentIntent)) {
    books.held += intent.amount_capturable
    books.captured += intent.amount_received
  }
  return books
}
