import { z } from 'zod'
import type { Currency } from '@/lib/pricing/money'
import type { Runtime } from '@/server/platform/runtime'
import { startupProblem } from '@/server/platform/startup-problem'

const keyRefusal = z.object({ statusCode: z.literal([401, 403]) })

type Parts = Pick<Runtime, 'config' | 'log' | 'stripe'>

async function settlementCurrencies({ stripe, log }: Parts) {
  const { default_currency: usual, country } = await stripe.accounts.retrieveCurrent()
  // Express Checkout has no option for a country: it gives wallets the account's.
  if (country !== 'AU')
    log.warn({ country }, 'the Stripe account is not Australian, so wallets are not told AU')
  // Stripe keeps a balance only in a currency that the account settles in, and converts the rest.
  const { available } = await stripe.balance.retrieve()
  return new Set([...(usual ? [usual] : []), ...available.map(({ currency }) => currency)])
}

const mismatch = (currency: string, settled: Set<string>) =>
  `The setting CURRENCY is ${currency} but your Stripe account settles in ${[...settled].join(' and ')}, so owners could not be paid.`

/** A transfer must be in the currency that its charge settled in, so with any other no owner could be paid. */
export async function assertCurrencySettles(runtime: Parts) {
  const { config, log } = runtime
  const settled = await settlementCurrencies(runtime).catch((error: unknown) => {
    if (keyRefusal.safeParse(error).success) {
      throw startupProblem(
        'Stripe refused STRIPE_SECRET_KEY, or that key may not read the account and its balance.',
      )
    }
    // An outage at Stripe must not keep the whole site down. No card is asked for until it has answered.
    log.warn({ err: error }, 'Stripe could not be asked which currencies it settles in')
  })
  if (settled && !settled.has(config.currency)) throw startupProblem(mismatch(config.currency, settled))
}

/** For a process that may have started while Stripe was away. Stripe is asked until it has once said yes. */
export async function requireCurrencySettles(runtime: Runtime, currency: Currency) {
  if (!runtime.config.stripe) return
  await runtime.memo(`settles in ${currency}`, Infinity, async () => {
    const settled = await settlementCurrencies(runtime)
    if (settled.has(currency)) return
    const problem = mismatch(currency, settled)
    runtime.log.error({ problem }, 'no payment can be taken')
    throw new Error(problem)
  })
}
