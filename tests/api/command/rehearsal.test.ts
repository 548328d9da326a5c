import { expect, it } from 'vitest'
import { createMember } from '@/server/accounts'
import { keepModesApart } from '@/server/demo'
import { liveUse } from '@/server/demo/live-guard/tables'
import { readConfig } from '@/server/platform/config/read-config'
import { startSite } from '../../support/site'

const site = startSite()

function startLive(keys) {
  const config = readConfig({
    APP_MODE: 'live',
    SITE_URL: 'https://kitaroo.example',
    CURRENCY: 'aud',
    TRUSTED_PROXIES: '127.0.0.1',
    MAP_TILE_URL: 'off',
    DATABASE_URL: 'postgres://localhost/kitaroo',
    SMTP_URL: 'smtp://localhost',
    MAIL_FROM: 'hello@kitaroo.example',
    STRIPE_WEBHOOK_SECRET: 'whsec_1',
    STRIPE_SECRET_KEY: `sk_${keys}_1`,
    STRIPE_PUBLISHABLE_KEY: `pk_${keys}_1`,
  })
  return keepModesApart({ ...site.runtime, config })
}

it("keeps live mode's test and live keys apart, once Stripe has been used", async () => {
  await startLive('live')
  await startLive('test')

  await createMember(site.runtime, { email: 'zoe@example.com', identityCheckId: 'vs_madeAtStripe' })
  await expect(startLive('live')).rejects.toThrow("made with Stripe's test keys, which are not real")
  await startLive('test')

  // As an earlier version left it.
  await site.runtime.db.update(liveUse).set({ isRehearsal: null })
  await startLive('live')
  await expect(startLive('test')).rejects.toThrow("made with Stripe's live keys")
})
