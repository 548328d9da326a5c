import { and, eq, lte, max, ne, sql, sum } from 'drizzle-orm'
import type Stripe from 'stripe'
import { addMs, DAY_MS, laterOf } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, invalidRequest, newId, unixTime } from './endpoint'
import { listPage, listParams } from './list-page'
import {
  sandboxAccounts as accounts,
  sandboxBankPayouts as payouts,
  sandboxTransfers as transfers,
} from './tables'

export type Account = typeof accounts.$inferSelect

const ARRIVES_AFTER_MS = 2 * DAY_MS

export const canReachBank = ({ isOnboarded, bank }: Account) =>
  isOnboarded && (bank === 'working' || bank === 'closed')

async function sendBalance(tx: Database, { id: accountId, bankGivenAt }: Account) {
  const received = onlyRow(
    await tx
      .select({
        cents: sum(sql`${transfers.amount} - ${transfers.amountReversed}`),
        latest: max(transfers.createdAt),
      })
      .from(transfers)
      .where(eq(transfers.accountId, accountId)),
  )
  const sent = onlyRow(
    await tx
      .select({ cents: sum(payouts.amount) })
      .from(payouts)
      .where(and(eq(payouts.accountId, accountId), ne(payouts.status, 'failed'))),
  )
  const amount = Number(received.cents) - Number(sent.cents)
  if (!received.latest || amount <= 0) return

  const createdAt = laterOf(received.latest, bankGivenAt ?? received.latest)
  const arrivesAt = addMs(createdAt, ARRIVES_AFTER_MS)
  await tx
    .insert(payouts)
    .values({ id: newId('po'), accountId, amount, status: 'in_transit', createdAt, arrivesAt })
}

/**
 * Locks an account and brings its bank payouts up to the present. As at Stripe, a failure puts the money back and
 * stops payouts until the owner gives other bank details.
 */
export async function lockAccount(
  { clock }: Runtime,
  tx: Database,
  id: string,
): Promise<Account | undefined> {
  const [account] = await tx.select().from(accounts).where(eq(accounts.id, id)).for('no key update')
  if (!account) return undefined
  if (canReachBank(account)) await sendBalance(tx, account)

  const isPaid = account.bank === 'working'
  const ended = await tx
    .update(payouts)
    .set({ status: isPaid ? 'paid' : 'failed' })
    .where(
      and(eq(payouts.accountId, id), eq(payouts.status, 'in_transit'), lte(payouts.arrivesAt, clock.now())),
    )
    .returning({ id: payouts.id })
  if (isPaid || ended.length === 0) return account
  return onlyRow(await tx.update(accounts).set({ bank: 'errored' }).where(eq(accounts.id, id)).returning())
}

const presentPayout = (
  { config }: Runtime,
  { id, amount, status, arrivesAt, createdAt }: typeof payouts.$inferSelect,
) =>
  ({
    id,
    object: 'payout',
    amount,
    currency: config.currency,
    automatic: true,
    status,
    failure_code: status === 'failed' ? 'account_closed' : null,
    failure_message: status === 'failed' ? 'The bank account has been closed.' : null,
    arrival_date: unixTime(arrivesAt),
    created: unixTime(createdAt),
    livemode: false,
  }) satisfies Partial<Stripe.Payout>

const list = endpoint('GET /v1/payouts', listParams, async ({ runtime, tx, params, onBehalfOf = '' }) => {
  const account = await lockAccount(runtime, tx, onBehalfOf)
  if (!account || account.isClosed) {
    return invalidRequest(
      { code: 'account_invalid', message: `The key has no access to account '${onBehalfOf}'.` },
      403,
    )
  }
  const page = listPage(payouts, params)
  const rows = await tx
    .select()
    .from(payouts)
    .where(and(page.where, eq(payouts.accountId, account.id)))
    .orderBy(...page.order)
    .limit(page.limit)
  return page.answer(rows.map((payout) => presentPayout(runtime, payout)))
})

export const bankPayoutEndpoints = [list]
