// Runs a command with TEST_S3_URL naming a throwaway store: `npx tsx scripts/with-object-store.ts npm test`.
import { startObjectStore } from './cluster/object-store'
import { exitOnSignals, runToEnd } from './cluster/processes'

exitOnSignals()
const store = await startObjectStore()
await runToEnd(process.argv.slice(2), { env: { ...process.env, TEST_S3_URL: store.address } }).finally(
  store.remove,
)
