import { and, eq } from 'drizzle-orm'
import type { DisputeStep } from '@/lib/api/contracts/demo'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { changeDispute, findDisputeOf, openDispute } from './disputes'
import { requireSandbox } from './require-sandbox'
import { sandboxPaymentIntents as intents } from './tables'

const STATUS_AFTER = { chargeback: 'needs_response', won: 'won', lost: 'lost' } as const

/** What the renter's bank does about an order's first charge. A chargeback after an inquiry escalates it. */
export async function actAsCardsBank(runtime: Runtime, { order_id: orderId, step, amount }: DisputeStep) {
  requireSandbox(runtime)
  await runtime.db.transaction(async (tx) => {
    const [charge] = await tx
      .select()
      .from(intents)
      .where(and(eq(intents.transferGroup, orderId), eq(intents.status, 'succeeded')))
      .orderBy(intents.createdAt)
      .limit(1)
      .for('update')
    if (!charge) throw notFound('A charge for this order')
    if (amount && amount > charge.amountReceived) throw invalid('amount', 'That is more than was charged')

    const dispute = await findDisputeOf(tx, charge)
    if (!dispute) {
      if (step === 'won' || step === 'lost') throw conflict('This charge has no chargeback to decide')
      return openDispute(runtime, tx, charge, step, amount)
    }
    if (amount) throw invalid('amount', 'The sum is set when a dispute opens')
    const changed = step !== 'inquiry' && (await changeDispute(runtime, tx, dispute.id, STATUS_AFTER[step]))
    if (!changed) throw conflict('This charge’s dispute cannot take that step now')
  })
}
