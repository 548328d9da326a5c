import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { readConfig } from '@/server/platform/config/read-config'
import { openRuntime } from '@/server/runtime'
import { growCatalogue } from './bench/grow-catalogue'
import { PARTS, searchLatency } from './bench/parts'
import { createQuestions } from './bench/questions'
import { startInstance } from './cluster/instance'
import { startPostgres } from './cluster/postgres'
import { exitOnSignals } from './cluster/processes'

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(PARTS).join(',') },
    listings: { type: 'string', default: '100000' },
    'soak-minutes': { type: 'string', default: '10' },
  },
})
const chosen = Object.entries(PARTS).filter(([name]) => values.only.split(',').includes(name))
const size = Number(values.listings)
const packageRoot = fileURLToPath(new URL('..', import.meta.url))

exitOnSignals()
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`)

// Enough memory for the catalogue, as a real server would have. Commits still wait for the disk.
const postgres = await startPostgres(['-c', 'shared_buffers=1GB', '-c', 'max_wal_size=4GB'])
const dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-bench-'))
const settings = { DATABASE_URL: postgres.url, DATA_DIR: dataDir, RATE_LIMITS: 'off' }
const { url, child, stop } = await startInstance(settings)
const { runtime, close } = await openRuntime({ config: readConfig(settings), packageRoot })

async function catalogueOf(listings: number) {
  console.log(`Building ${listings.toLocaleString('en-AU')} listings…`)
  await growCatalogue(runtime, listings)
  await postgres.query('checkpoint')
  return createQuestions(runtime.db)
}

try {
  const smallSearchMs = await searchLatency(url, await catalogueOf(size / 10))
  const bench = {
    ...{ url, smallSearchMs, pid: child.pid ?? NaN },
    questions: await catalogueOf(size),
    soakMinutes: Number(values['soak-minutes']),
  }
  for (const [, run] of chosen) await run(bench)
} finally {
  await Promise.all([stop(), close()])
  await Promise.all([postgres.remove(), rm(dataDir, { recursive: true })])
}
