import { desc, eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { findRow, insertRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { canReachBank, lockAccount, type Account } from './bank-payouts'
import { endpoint, found, invalidRequest, missing, newId, type Answer } from './endpoint'
import { formList, formMetadata } from './read-form'
import { sandboxAccounts as accounts, sandboxUnfinishedSetUp as unfinishedSetUp } from './tables'

const LIST_PAGE = 10

const capability = (isActive: boolean) =>
  isActive
    ? { status: 'active' as const, status_details: [] }
    : {
        status: 'restricted' as const,
        status_details: [{ code: 'requirements_past_due', resolution: 'provide_info' } as const],
      }

const recipientOf = (account: Account): Stripe.V2.Core.Account.Configuration.Recipient => ({
  applied: true,
  capabilities: {
    stripe_balance: {
      stripe_transfers: capability(account.isOnboarded),
      payouts: capability(canReachBank(account)),
    },
  },
})

const configurationsOf = ({ isMerchant }: Account): Stripe.V2.Core.Account['applied_configurations'] =>
  isMerchant ? ['merchant', 'recipient'] : ['recipient']

/** As at Stripe, the configuration is left out unless it is asked for. */
const presentAccount = (account: Account, include: string[] = []) =>
  ({
    id: account.id,
    object: 'v2.core.account',
    applied_configurations: configurationsOf(account),
    closed: account.isClosed,
    configuration: include.includes('configuration.recipient')
      ? { recipient: recipientOf(account) }
      : undefined,
    dashboard: 'express',
    display_name: account.displayName,
    metadata: account.metadata,
    created: account.createdAt.toISOString(),
    livemode: false,
  }) satisfies Stripe.V2.Core.Account

export const findAccount = (db: Database, id: string) => findRow(db, accounts, eq(accounts.id, id))

export async function openAccount(
  { clock }: Runtime,
  tx: Database,
  details: Omit<typeof accounts.$inferInsert, 'id' | 'createdAt'>,
) {
  const account = { ...details, id: newId('acct'), createdAt: clock.now() }
  return insertRow(tx, accounts, account)
}

/** Stripe's second API keeps no failure under an idempotency key: it runs the request again. */
const refuseAccount = (code: string, message: string): Answer => ({
  ...invalidRequest({ code, message }),
  failedValidation: true,
})

const byPlatform = z.literal('application')
const requested = z.strictObject({ requested: z.literal(true) })

const create = endpoint(
  'POST /v2/core/accounts',
  z.strictObject({
    display_name: z.string(),
    contact_email: z.string(),
    identity: z.strictObject({ country: z.literal('au') }),
    dashboard: z.literal('express'),
    defaults: z.strictObject({
      responsibilities: z.strictObject({ fees_collector: byPlatform, losses_collector: byPlatform }),
    }),
    configuration: z.strictObject({
      recipient: z.strictObject({
        capabilities: z.strictObject({ stripe_balance: z.strictObject({ stripe_transfers: requested }) }),
      }),
      merchant: z.strictObject({ capabilities: z.strictObject({ card_payments: requested }) }).optional(),
    }),
    metadata: formMetadata,
  }),
  async ({ runtime, tx, params: { display_name: displayName, configuration, metadata } }) => {
    const [step] = await tx.select().from(unfinishedSetUp).orderBy(unfinishedSetUp.code)
    if (step) return refuseAccount(step.code, 'The platform has not finished setting up Connect.')
    // The sandbox is a platform that Stripe has not approved for transfers alone.
    if (!configuration.merchant) {
      return refuseAccount(
        'capability_not_available_without_other_capability',
        'The stripe_transfers capability cannot be requested without card_payments.',
      )
    }
    return found(presentAccount(await openAccount(runtime, tx, { displayName, metadata, isMerchant: true })))
  },
)

const retrieve = endpoint(
  'GET /v2/core/accounts/{id}',
  z.strictObject({ include: formList(z.string()).optional() }),
  async ({ runtime, tx, id, params }) => {
    const account = await lockAccount(runtime, tx, id)
    return account ? found(presentAccount(account, params.include)) : missing('account', id)
  },
)

/** Gives the first page of the open accounts. */
const list = endpoint(
  'GET /v2/core/accounts',
  z.strictObject({ applied_configurations: formList(z.literal('recipient')).optional() }),
  async ({ tx }) => {
    const open = await tx
      .select()
      .from(accounts)
      .where(eq(accounts.isClosed, false))
      .orderBy(desc(accounts.createdAt))
      .limit(LIST_PAGE)
    const data = open.map((account) => presentAccount(account))
    return found({ data, next_page_url: null, previous_page_url: null })
  },
)

const close = endpoint(
  'POST /v2/core/accounts/{id}/close',
  z.strictObject({ applied_configurations: z.array(z.string()).default([]) }),
  async ({ runtime, tx, id, params }) => {
    const account = await lockAccount(runtime, tx, id)
    if (!account) return missing('account', id)
    if (!configurationsOf(account).every((name) => params.applied_configurations.includes(name))) {
      return invalidRequest({ message: 'Closing an account needs every one of its configurations.' })
    }
    await tx.update(accounts).set({ isClosed: true }).where(eq(accounts.id, id))
    return found(presentAccount({ ...account, isClosed: true }))
  },
)

export const accountEndpoints = [create, retrieve, list, close]
