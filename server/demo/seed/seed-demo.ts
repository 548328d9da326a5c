import type { Runtime } from '@/server/platform/runtime'
import { DEMO_LISTINGS } from '../catalogue'
import { seedHistory } from './seed-history'
import { seedListing, withPhotos, type PlannedListing } from './seed-listing'
import { seedMembers } from './seed-members'
import { STEPS, stepsDone } from './steps'

/** Enough pictures at once to keep two cores busy. */
const LISTINGS_AT_ONCE = 4

/** Draws the next few listings' pictures, on other threads, while the caller saves the last few. */
async function* drawnAhead(runtime: Runtime, planned: PlannedListing[]) {
  function draw(from: number) {
    const batch = planned.slice(from, from + LISTINGS_AT_ONCE)
    const drawing = Promise.all(batch.map((listing) => withPhotos(runtime, listing)))
    // A failure is thrown when the batch is awaited. Until then Node would count it as unhandled.
    drawing.catch(() => undefined)
    return drawing
  }

  let next = draw(0)
  for (let from = 0; from < planned.length; from += LISTINGS_AT_ONCE) {
    const batch = next
    next = draw(from + LISTINGS_AT_ONCE)
    yield* await batch
  }
}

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
  // Pages show the newest first, so the catalogue goes in from its end.
  for await (const listing of drawnAhead(runtime, planned.toReversed())) {
    await seedListing(runtime, listing)
    seeded += 1
    onProgress(seeded, DEMO_LISTINGS.length)
  }
  await seedHistory(runtime, owners)
}
