import { and, eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { insertRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { findAccount } from './accounts'
import { BALANCE_INSUFFICIENT, lockAvailable } from './balance'
import { endpoint, found, invalidRequest, missing, newId, totalOf, unixTime } from './endpoint'
import { lockIntent, type Intent } from './intent-state'
import { listPage, listParams } from './list-page'
import { formCents, formMetadata, noParams } from './read-form'
import { unrefundedOf } from './refunds'
import { sandboxPaymentIntents as intents, sandboxTransfers as transfers } from './tables'
import { queueWebhook } from './webhooks'

const presentTransfer = ({ transfer, intent }: { transfer: typeof transfers.$inferSelect; intent: Intent }) =>
  ({
    id: transfer.id,
    object: 'transfer',
    amount: transfer.amount,
    amount_reversed: transfer.amountReversed,
    currency: intent.currency,
    destination: transfer.accountId,
    source_transaction: intent.chargeId,
    transfer_group: intent.transferGroup,
    description: transfer.description,
    metadata: transfer.metadata,
    created: unixTime(transfer.createdAt),
    livemode: false,
  }) satisfies Partial<Stripe.Transfer>

const selectTransfers = (db: Database) =>
  db
    .select({ transfer: transfers, intent: intents })
    .from(transfers)
    .innerJoin(intents, eq(intents.id, transfers.intentId))

async function whyNotFrom(
  runtime: Runtime,
  tx: Database,
  intent: Intent,
  { amount, currency }: { amount: number; currency: string },
) {
  if (intent.status !== 'succeeded') return { message: 'The source of a transfer must be a captured charge.' }
  if (currency !== intent.currency)
    return { message: 'A transfer must be in the currency that its source settled in.' }
  const earlier = await tx.select().from(transfers).where(eq(transfers.intentId, intent.id))
  if (totalOf(earlier) + amount > (await unrefundedOf(tx, intent)))
    return { message: 'Transfers cannot add up to more than their source, less its refunds.' }

  const isSettling = intent.settlesAt && intent.settlesAt > runtime.clock.now()
  return !isSettling && amount > (await lockAvailable(runtime, tx)) && BALANCE_INSUFFICIENT
}

/** The marketplace ties every transfer to a charge, so the sandbox takes no other kind. */
const create = endpoint(
  'POST /v1/transfers',
  z.strictObject({
    amount: formCents,
    currency: z.string(),
    destination: z.string(),
    source_transaction: z.string(),
    description: z.string().optional(),
    metadata: formMetadata,
  }),
  async ({ runtime, tx, params }) => {
    const account = await findAccount(tx, params.destination)
    if (!account) return missing('destination', params.destination)
    if (!account.isOnboarded || account.isClosed) {
      return invalidRequest({
        code: 'insufficient_capabilities_for_transfer',
        message: 'The destination account cannot receive transfers yet.',
      })
    }

    const intent = await lockIntent(runtime, tx, eq(intents.chargeId, params.source_transaction))
    if (!intent) return missing('charge', params.source_transaction)
    const problem = await whyNotFrom(runtime, tx, intent, params)
    if (problem) return invalidRequest(problem)

    const { amount, description, metadata } = params
    const route = { id: newId('tr'), intentId: intent.id, accountId: account.id }
    const row = { ...route, amount, description, metadata, createdAt: runtime.clock.now() }
    return found(presentTransfer({ transfer: await insertRow(tx, transfers, row), intent }))
  },
)

const list = endpoint(
  'GET /v1/transfers',
  listParams.extend({ transfer_group: z.string().optional() }),
  async ({ tx, params }) => {
    const page = listPage(transfers, params)
    const rows = await selectTransfers(tx)
      .where(
        and(page.where, params.transfer_group ? eq(intents.transferGroup, params.transfer_group) : undefined),
      )
      .orderBy(...page.order)
      .limit(page.limit)
    return page.answer(rows.map(presentTransfer))
  },
)

const retrieve = endpoint('GET /v1/transfers/{id}', noParams, async ({ tx, id }) => {
  const [row] = await selectTransfers(tx).where(eq(transfers.id, id))
  return row ? found(presentTransfer(row)) : missing('transfer', id)
})

/** Only an operator does this, in the dashboard. What the owner's balance lacks comes out of their later transfers. */
const reverse = endpoint(
  'POST /v1/transfers/{id}/reversals',
  z.strictObject({ amount: formCents }),
  async ({ runtime, tx, id, params: { amount } }) => {
    const [row] = await selectTransfers(tx).where(eq(transfers.id, id)).for('update', { of: transfers })
    if (!row) return missing('transfer', id)
    const amountReversed = row.transfer.amountReversed + amount
    if (amountReversed > row.transfer.amount)
      return invalidRequest({
        param: 'amount',
        message: 'The reversal is more than is left of the transfer.',
      })

    await tx.update(transfers).set({ amountReversed }).where(eq(transfers.id, id))
    const reversed = presentTransfer({ ...row, transfer: { ...row.transfer, amountReversed } })
    await queueWebhook(runtime, tx, 'transfer.reversed', reversed)
    return found({ id: newId('trr'), object: 'transfer_reversal', amount, transfer: id })
  },
)

export const transferEndpoints = [create, retrieve, list, reverse]
