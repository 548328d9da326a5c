import { rm } from 'node:fs/promises'
import { test as base, expect } from '@playwright/test'
import { startInstance } from '../../tests/support/instance'
import { seededDataDirectory } from './seed-template'
import { watchForFaults } from './watch-for-faults'

export { expect }

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true }
export const DESKTOP = { viewport: { width: 1440, height: 900 } }

export const test = base.extend({
  /** Each worker has a site of its own, so a test may move the clock. E2E_SITE_URL names a running demo instead. */
  instance: [
    async ({ playwright: _ }, use) => {
      const url = process.env.E2E_SITE_URL
      if (url) return use({ url, printed: { stdout: '', stderr: '' } })

      const dataDir = await seededDataDirectory()
      const instance = await startInstance({ DATA_DIR: dataDir })
      await use(instance)
      await instance.stop()
      await rm(dataDir, { recursive: true })
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ instance }, use) => use(instance.url),

  /** Any fault fails the test, in the browser or the server's log, unless the test declared it with `faults.expect`. */
  faults: async ({ instance }, use) => {
    const seen = []
    const declared = []
    const { stdout, stderr } = instance.printed
    await use({ seen, expect: (pattern) => declared.push(pattern) })

    const logged = instance.printed.stdout.slice(stdout.length).split('\n')
    const errors = [
      ...logged.filter((line) => line.includes('"level":"error"')),
      instance.printed.stderr.slice(stderr.length),
    ]
    const all = [...seen, ...errors.filter(Boolean)]
    expect(all.filter((fault) => !declared.some((pattern) => pattern.test(fault)))).toEqual([])
  },

  context: async ({ context, faults }, use) => {
    await watchForFaults(context, faults.seen)
    await use(context)
  },

  /** Opens another person's browser. */
  openBrowser: async ({ browser, faults }, use) => {
    const contexts = []
    await use(async (device = DESKTOP) => {
      const context = await browser.newContext(device)
      contexts.push(context)
      await watchForFaults(context, faults.seen)
      return context.newPage()
    })
    await Promise.all(contexts.map((context) => context.close()))
  },
})
