import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('../..', import.meta.url)) } },
  test: {
    include: ['tests/stripe/*.test.ts'],
    globalSetup: ['tests/stripe/require-test-key.ts'],
    testTimeout: 360_000,
  },
})
