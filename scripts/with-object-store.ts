// Runs a command with TEST_S3_URL naming a throwaway store: `npx tsx scripts/with-object-store.ts npm test`.
import { startObjectStore } from './cluster/object-store'
import { exitOnSignals, runToEnd } from './cluster/processes'

exitOnSignals()
const store = await startObjectStore()
const env = { ...process.env, TEST_S3_URL: store.address }
await runToEnd(process.argv.slice(2), { env }).catch((error: unknown) => {
  console.error(String(error))
  process.exitCode = 1
})
await store.remove()
