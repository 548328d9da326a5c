import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { capMemory } from './bench/cap-memory'
import { ROUNDS, type Round } from './bench/costly-uploads'
import { keepAsking } from './bench/load'
import { report } from './bench/report'
import { startInstance } from './cluster/instance'
import { startPostgres } from './cluster/postgres'
import { exitOnSignals } from './cluster/processes'
import { createClient } from './main-job/client'
import { newMember } from './main-job/steps'

const CAP_BYTES = 1.5e9
const WARM_UP_SECONDS = 30
const PAGES = ['/', '/search?name=sony', '/about']

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { embedded: { type: 'boolean', default: false } },
})
const ofFile = (file: string): Round => ({ name: basename(file), atOnce: 4, make: () => readFile(file) })

exitOnSignals()
const postgres = values.embedded ? undefined : await startPostgres()
const dataDir = await mkdtemp(join(tmpdir(), 'kitaroo-bench-'))
const { url, child, stop } = await startInstance({ DATABASE_URL: postgres?.url, DATA_DIR: dataDir })
const peakOf = capMemory(child, CAP_BYTES)
const token = await newMember(createClient(url))

let asked = 0
const browse = (seconds: number) =>
  keepAsking(url, () => ({ path: PAGES[asked++ % PAGES.length] ?? '/' }), seconds)

async function upload(file: Blob) {
  const body = new FormData()
  body.append('photos[]', file, 'photo')
  const headers = { authorization: `Bearer ${token}` }
  return (await fetch(`${url}/api/settings/listing/photos`, { method: 'POST', headers, body })).status
}

async function whileBrowsing(work: Promise<unknown>) {
  const progress = { isDone: false }
  void Promise.allSettled([work]).then(() => (progress.isDone = true))
  while (!progress.isDone) await browse(1)
  await work
}

function reportPeak(measure: string, peak: number, answers = '', isAsExpected = true) {
  const isMet = peak <= CAP_BYTES && isAsExpected
  report(measure, `${Math.round(peak / 1e6)} MB${answers}`, { is: 'under 1,500 MB', isMet })
  if (!isMet) process.exitCode = 1
}

try {
  reportPeak('Pages alone', await peakOf(() => browse(WARM_UP_SECONDS)))
  for (const { name, atOnce, isRefused, make } of [...files.map(ofFile), ...ROUNDS]) {
    const file = new Blob([new Uint8Array(await make())])
    const statuses = new Set<number>()
    const send = async () => statuses.add(await upload(file))
    const peak = await peakOf(() => whileBrowsing(Promise.all(Array.from({ length: atOnce }, send))))
    const answers = [...statuses].join(', ')
    reportPeak(`${atOnce} × ${name}`, peak, `, answered ${answers}`, answers === (isRefused ? '422' : '200'))
  }
} finally {
  if (child.signalCode === 'SIGKILL') console.error('The server passed the cap, and was killed.')
  await stop()
  await Promise.all([postgres?.remove(), rm(dataDir, { recursive: true })])
}
