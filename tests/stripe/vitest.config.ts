import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

if (!process.env.STRIPE_SECRET_KEY?.startsWith('sk_test_')) {
  console.error(
    'This suite calls Stripe, so it needs a test key: STRIPE_SECRET_KEY=sk_test_… npm run test:stripe',
  )
  process.exit(1)
}

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('../..', import.meta.url)) } },
  test: { include: ['tests/stripe/*.test.ts'], testTimeout: 360_000 },
})
