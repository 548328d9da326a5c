import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { SandboxBank } from '@/lib/api/contracts/demo'
import { addMs, MINUTE_MS } from '@/lib/calendar/durations'
import { routes } from '@/lib/routes/routes'
import type { Database } from '@/server/platform/database/database'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { findAccount } from './accounts'
import { lockAccount } from './bank-payouts'
import { endpoint, found, missing, newId } from './endpoint'
import { requireSandbox } from './require-sandbox'
import { sandboxAccountLinks as links, sandboxAccounts as accounts } from './tables'
import { queueAccountEvent } from './webhooks'

const LINK_LIFETIME_MS = 10 * MINUTE_MS

const useCase = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('account_onboarding'),
    account_onboarding: z.strictObject({ refresh_url: z.url(), return_url: z.url() }),
  }),
  z.strictObject({
    type: z.literal('account_dashboard'),
    account_dashboard: z.strictObject({ refresh_url: z.url() }),
  }),
])

const create = endpoint(
  'POST /v2/core/account_links',
  z.strictObject({ account: z.string(), use_case: useCase }),
  async ({ runtime: { clock, config }, tx, params: { account, use_case } }) => {
    if (!(await findAccount(tx, account))) return missing('account', account)

    // Stripe's dashboard leads nowhere, but the sandbox's one page needs a way back.
    const { refresh_url: refreshUrl, return_url: returnUrl } =
      use_case.type === 'account_onboarding'
        ? use_case.account_onboarding
        : { ...use_case.account_dashboard, return_url: config.siteUrl + routes.payouts }
    const id = newId('link')
    const expiresAt = addMs(clock.realNow(), LINK_LIFETIME_MS)
    await tx.insert(links).values({ id, accountId: account, refreshUrl, returnUrl, expiresAt })

    return found({
      object: 'v2.core.account_link',
      account,
      use_case,
      url: config.siteUrl + routes.demoOnboarding(id),
      created: clock.realNow().toISOString(),
      expires_at: expiresAt.toISOString(),
      livemode: false,
    } satisfies Stripe.V2.Core.AccountLink)
  },
)

export const accountLinkEndpoints = [create]

const selectLink = (db: Database, id: string) =>
  db
    .select({ link: links, account: accounts })
    .from(links)
    .innerJoin(accounts, eq(accounts.id, links.accountId))
    .where(eq(links.id, id))

/** For the page that stands in for Stripe's. */
export async function findSandboxOnboarding({ db, config, clock }: Runtime, id: string) {
  if (config.stripe || !/^\w+$/.test(id)) return undefined
  const [row] = await selectLink(db, id)
  if (!row) return undefined

  const { link, account } = row
  const isSpent = link.expiresAt <= clock.realNow()
  return {
    id,
    isSpent,
    refreshUrl: link.refreshUrl,
    name: account.displayName,
    isOnboarded: account.isOnboarded,
  }
}

/** Uses up the link. One that is already spent changes nothing and leads to its refresh address. */
export async function finishSandboxOnboarding(
  runtime: Runtime,
  id: string,
  outcome: 'finished' | 'left',
  bank: SandboxBank = 'working',
) {
  requireSandbox(runtime)
  return runtime.db.transaction(async (tx) => {
    const [row] = await selectLink(tx, id).for('update')
    if (!row) throw notFound('This link')

    const { link, account } = row
    const now = runtime.clock.realNow()
    if (link.expiresAt <= now) return { return_url: link.refreshUrl }

    await tx.update(links).set({ expiresAt: now }).where(eq(links.id, id))
    if (outcome === 'finished') {
      // Payouts that are already due meet the bank account that they were sent to.
      await lockAccount(runtime, tx, account.id)
      const details = { isOnboarded: true, bank, bankGivenAt: runtime.clock.now() }
      await tx.update(accounts).set(details).where(eq(accounts.id, account.id))
      await queueAccountEvent(runtime, tx, account.id)
    }
    return { return_url: link.returnUrl }
  })
}
