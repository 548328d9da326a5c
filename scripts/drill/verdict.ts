import { lostMail, lostMessages, lostPhotos } from './checks/messages'
import { differencesInBooks, wrongSums } from './checks/money'
import { lostOrders, overbookedDays } from './checks/orders'
import { unsettled } from './checks/unsettled'
import type { Scene } from './scene'

const BREACHES_SHOWN = 5

/** Each gives a sentence for every breach that it finds. */
const CHECKS: Record<string, (scene: Scene) => string[] | Promise<string[]>> = {
  'No call got an unexpected refusal, and no day was ever overbooked': ({ breaches }) => [...breaches],
  'Every acknowledged order exists': lostOrders,
  'Every acknowledged message exists, once': lostMessages,
  'Every acknowledged photo opens': lostPhotos,
  'No day is overbooked': overbookedDays,
  'Everyone was charged, refunded and paid once, to the cent': wrongSums,
  'All queued mail arrived': lostMail,
  'Nothing is left unsettled': unsettled,
  'The books reconcile': differencesInBooks,
}

/** Prints each check's result, and says whether all held. */
export async function passesChecks(scene: Scene) {
  let passes = true
  for (const [promise, check] of Object.entries(CHECKS)) {
    const breaches = await check(scene)
    console.log(breaches.length === 0 ? `ok      ${promise}` : `BREACH  ${promise} (${breaches.length})`)
    for (const breach of breaches.slice(0, BREACHES_SHOWN)) console.log(`          ${breach}`)
    passes &&= breaches.length === 0
  }
  return passes
}
