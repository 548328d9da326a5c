// Breaks two instances under a stream of bookings, then checks that nothing was lost or done twice.
// `npm run drill [-- --short] [-- --seed 7]`. See docs/drill.md.
import { randomInt } from 'node:crypto'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { createChance } from './bench/chance'
import { exitOnSignals } from './cluster/processes'
import { nothingAcknowledged } from './drill/acknowledged'
import { printFigures } from './drill/figures'
import { gatherMembers } from './drill/members'
import { FULL_PLAN, SHORT_PLAN, type Round } from './drill/plan'
import { startRig } from './drill/rig'
import type { Scene } from './drill/scene'
import { settle } from './drill/settle'
import { startStream } from './drill/stream'
import { passesChecks } from './drill/verdict'
import { startWatching } from './drill/watch'

const { values } = parseArgs({
  options: {
    short: { type: 'boolean', default: false },
    seed: { type: 'string', default: String(randomInt(1, 100_000)) },
  },
})
if (!/^[1-9]\d{0,8}$/.test(values.seed)) throw new Error('--seed takes a whole number from 1.')

const say = (news: string) => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${news}`)

/** Throws when a fault does not fire or does not heal. */
const strike = (scene: Scene, round: Round) =>
  Promise.all(
    round.map(async (lane) => {
      for (const fault of lane) {
        await fault.strike(scene)
        scene.fired.push(fault.name)
        say(fault.name)
      }
    }),
  )

async function drill(scene: Scene) {
  const stopWatching = startWatching(scene)
  const stopStream = startStream(scene)
  for (const round of values.short ? SHORT_PLAN : FULL_PLAN) await strike(scene, round)
  await stopStream()
  say('Settling')
  await settle(scene, { skipsRetryWaits: values.short })
  await stopWatching()

  console.log()
  await printFigures(scene)
  console.log()
  return passesChecks(scene)
}

exitOnSignals()
say(`Starting, with seed ${values.seed}`)
const rig = await startRig()
let hasPassed = false
try {
  const members = await gatherMembers(rig)
  say('Two instances are taking bookings')
  hasPassed = await drill({
    rig,
    members,
    chance: createChance(Number(values.seed)),
    acknowledged: nothingAcknowledged(),
    fired: [],
    interrupted: [],
    longestJobSilenceSeconds: 0,
    breaches: new Set(),
  })
} catch (error) {
  console.error(error)
} finally {
  if (!hasPassed) {
    const file = join(await mkdtemp(join(tmpdir(), 'kitaroo-drill-')), 'instances.log')
    await writeFile(file, rig.cluster.logs())
    console.log(`The instances' logs are in ${file}`)
  }
  await rig.remove()
}
console.log()
say(hasPassed ? 'The drill passed' : 'The drill FAILED')
process.exit(hasPassed ? 0 : 1)
