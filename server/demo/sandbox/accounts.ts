import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, found, missing, newId } from './endpoint'
import { formList, formMetadata } from './read-form'
import { sandboxAccounts as accounts } from './tables'

type Account = typeof accounts.$inferSelect

function recipientOf({ isOnboarded }: Account): Stripe.V2.Core.Account.Configuration.Recipient {
  const capability = isOnboarded
    ? { status: 'active' as const, status_details: [] }
    : {
        status: 'restricted' as const,
        status_details: [{ code: 'requirements_past_due', resolution: 'provide_info' } as const],
      }
  return { applied: true, capabilities: { stripe_balance: { stripe_transfers: capability } } }
}

/** As at Stripe, the configuration is left out unless it is asked for. */
const presentAccount = (account: Account, include: string[] = []) =>
  ({
    id: account.id,
    object: 'v2.core.account',
    applied_configurations: ['recipient'],
    configuration: include.includes('configuration.recipient')
      ? { recipient: recipientOf(account) }
      : undefined,
    dashboard: 'express',
    display_name: account.displayName,
    metadata: account.metadata,
    created: account.createdAt.toISOString(),
    livemode: false,
  }) satisfies Stripe.V2.Core.Account

export async function findAccount(db: Database, id: string): Promise<Account | undefined> {
  const [account] = await db.select().from(accounts).where(eq(accounts.id, id))
  return account
}

export async function openAccount(
  { clock }: Runtime,
  tx: Database,
  details: Omit<typeof accounts.$inferInsert, 'id' | 'createdAt'>,
) {
  const account = { ...details, id: newId('acct'), createdAt: clock.now() }
  return onlyRow(await tx.insert(accounts).values(account).returning())
}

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
    }),
    metadata: formMetadata,
  }),
  async ({ runtime, tx, params: { display_name: displayName, metadata } }) =>
    found(presentAccount(await openAccount(runtime, tx, { displayName, metadata, isOnboarded: false }))),
)

const retrieve = endpoint(
  'GET /v2/core/accounts/{id}',
  z.strictObject({ include: formList(z.string()).optional() }),
  async ({ tx, id, params }) => {
    const account = await findAccount(tx, id)
    return account ? found(presentAccount(account, params.include)) : missing('account', id)
  },
)

export const accountEndpoints = [create, retrieve]
