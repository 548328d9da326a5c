import { expect, it } from 'vitest'
import { readConfig } from '@/server/platform/config/read-config'
import { contentSecurityPolicy } from '@/server/platform/http/content-security-policy'

function sourcesWith(settings) {
  const directives = contentSecurityPolicy(readConfig(settings), 'abc').split('; ')
  return Object.fromEntries(directives.map((text) => text.split(' ')).map(([name, ...all]) => [name, all]))
}

const STRIPE = {
  STRIPE_SECRET_KEY: 'sk_test_1',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
  STRIPE_WEBHOOK_SECRET: 'whsec_1',
}
const MAPS = { GOOGLE_MAPS_API_KEY: 'key', GOOGLE_MAPS_MAP_ID: 'map' }

// From Stripe's integration security guide, and the strict policy in Google's guide for Maps.
it.each([
  ['Link', 'frame-src', 'https://link.com https://*.link.com', STRIPE],
  ['Link', 'connect-src', 'https://link.com https://*.link.com', STRIPE],
  ['Link', 'img-src', 'https://*.link.com', STRIPE],
  ['Google Maps', 'script-src', "'nonce-abc' 'strict-dynamic' 'unsafe-eval' blob:", MAPS],
  [
    'Google Maps',
    'img-src',
    'https://*.googleapis.com https://*.gstatic.com https://*.google.com https://*.googleusercontent.com data:',
    MAPS,
  ],
  ['Google Maps', 'frame-src', 'https://*.google.com', MAPS],
  [
    'Google Maps',
    'connect-src',
    'https://*.googleapis.com https://*.gstatic.com https://*.google.com data: blob:',
    MAPS,
  ],
  ['Google Maps', 'font-src', 'https://fonts.gstatic.com', MAPS],
  ['Google Maps', 'style-src', 'https://fonts.googleapis.com', MAPS],
  ['Google Maps', 'worker-src', 'blob:', MAPS],
])('gives %s what it needs of %s', (_, directive, needed, settings) => {
  expect(sourcesWith(settings)[directive]).toEqual(expect.arrayContaining(needed.split(' ')))
})

it('allows none of that without the keys', () => {
  expect(JSON.stringify(sourcesWith({}))).not.toMatch(/link\.com|google|eval/)
  expect(JSON.stringify(sourcesWith(STRIPE))).not.toMatch(/google|eval/)
})
