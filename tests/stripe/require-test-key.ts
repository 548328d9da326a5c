export default function requireTestKey() {
  if (process.env.STRIPE_SECRET_KEY?.startsWith('sk_test_')) return
  console.error(
    'This suite calls Stripe, so it needs a test key: STRIPE_SECRET_KEY=sk_test_… npm run test:stripe',
  )
  process.exit(1)
}
