import { defineConfig } from '@playwright/test'
import { findChromium } from './e2e/support/find-chromium'

const THIS_MACHINE_ONLY = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost',
  '--no-proxy-server',
]

/** Otherwise the headless shell spaces letters differently from a visitor's browser. */
const UNHINTED_TEXT = '--font-render-hinting=none'

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/seed-template.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    locale: 'en-AU',
    // Not the zone of most listings, so a day taken from the browser's clock shows up.
    timezoneId: 'America/Los_Angeles',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: [...THIS_MACHINE_ONLY, UNHINTED_TEXT] },
  },
})
