import { advance } from '../main-job/steps'
import { unsettled } from './checks/unsettled'
import type { Scene } from './scene'
import { waitFor } from './wait-for'

/** Past the last rental's return day and its claim window. */
const UNTIL_ALL_IS_OVER_HOURS = 10 * 24

/** Lets every order run to its end and the queue drain. What it gives up on, the checks then name. */
export async function settle(scene: Scene, { skipsRetryWaits }: { skipsRetryWaits: boolean }) {
  const { rig } = scene
  await rig.moveClock(UNTIL_ALL_IS_OVER_HOURS)
  await waitFor('everything to settle', async () => {
    if (skipsRetryWaits) await rig.query(`update pgboss.job set start_after = now() where state = 'retry'`)
    await rig.moveClock(1)
    await advance(rig.site, 0)
    return (await unsettled(scene)).length === 0
  }).catch((error: unknown) => scene.breaches.add(String(error)))
}
