import { formatCents } from '@/lib/pricing/money'
import { AUTOMATIC_PAYOUTS, hasAutomaticPayouts, readAvailable } from '../../payments'
import type { Config } from '../../platform/config/read-config'
import { createStripeClient } from '../../platform/stripe-client'

export async function checkBalance(config: Config, { secretKey, apiUrl }: NonNullable<Config['stripe']>) {
  const stripe = createStripeClient(secretKey, apiUrl)
  if (await hasAutomaticPayouts(stripe)) throw new Error(AUTOMATIC_PAYOUTS)

  const available = await readAvailable({ config, stripe })
  const found = `Your payouts are manual, and ${formatCents(available, config.currency)} is available.`
  return available > 0 ? found : { note: `${found} Top up, or a refund must wait for charges to settle.` }
}
