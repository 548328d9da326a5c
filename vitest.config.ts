import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'

type Settings = TestProjectInlineConfiguration['test']

/** Each plays the whole product. They run under `npm run test:long`, which keeps `npm test` shorter. */
const LONG = 'tests/api/**/*.long.test.ts'

const componentFiles = readdirSync('tests/components', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `tests/components/${file}`)
/** A module can be replaced only in a process that has not loaded it yet. */
const mockingFiles = componentFiles.filter((file) => readFileSync(file, 'utf8').includes('vi.mock('))

const inJsdom = { environment: 'jsdom', setupFiles: ['tests/support/component-setup.ts'] }
const onDatabase = {
  restoreMocks: true,
  globalSetup: ['tests/support/database-template.ts'],
  setupFiles: ['tests/support/refuse-outside-requests.ts'],
}

// Sharing a process saves loading jsdom, the server and PGlite for each file. An API file still has its own database.
const QUICK: Settings[] = [
  { name: 'rules', isolate: false, include: ['tests/rules/**/*.test.ts'] },
  { name: 'components', ...inJsdom, isolate: false, include: componentFiles, exclude: mockingFiles },
  { name: 'mocked', ...inJsdom, include: mockingFiles },
  { name: 'api', ...onDatabase, isolate: false, include: ['tests/api/**/*.test.ts'], exclude: [LONG] },
]

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  test: {
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    setupFiles: ['tests/support/fail-on-console-error.ts'],
    projects: (mode === 'long' ? [{ name: 'long', ...onDatabase, include: [LONG] }] : QUICK).map((test) => ({
      extends: true,
      test,
    })),
  },
}))
