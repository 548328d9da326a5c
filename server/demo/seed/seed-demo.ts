import pLimit from 'p-limit'
import type { Runtime } from '@/server/platform/runtime'
import { DEMO_LISTINGS } from '../catalogue'
import { seedHistory } from './seed-history'
import { seedListing, withPhotos } from './seed-listing'
import { seedMembers } from './seed-members'
import { STEPS, stepsDone } from './steps'

/** Enough pictures at once to keep two cores busy. */
const LISTINGS_AT_ONCE = 4

/** Fills the marketplace once. Interrupted, it carries on from where it stopped. */
export async function seedDemo(runtime: Runtime, onProgress: (done: number, total: number) => void) {
  const done = await stepsDone(runtime.db)
  if (done.has(STEPS.finished)) return

  const owners = await seedMembers(runtime, done)
  const planned = DEMO_LISTINGS.flatMap((entry, position) => {
    const owner = owners.get(entry.ownerKey)
    return owner && !done.has(STEPS.listing(position)) ? [{ entry, position, owner }] : []
  })

  let seeded = DEMO_LISTINGS.length - planned.length
  const inTurn = pLimit(LISTINGS_AT_ONCE)
  // Pages show the newest first, so the catalogue goes in from its end. Other threads draw while this one saves.
  const drawings = planned.toReversed().map((listing) => inTurn(() => withPhotos(runtime, listing)))
  // A failure is thrown when its turn comes. Until then Node would count it as unhandled.
  void Promise.allSettled(drawings)
  for (const drawing of drawings) {
    await seedListing(runtime, await drawing)
    seeded += 1
    onProgress(seeded, DEMO_LISTINGS.length)
  }
  await seedHistory(runtime, owners)
}
