import { chat } from './chat'
import { finishRental, rent } from './rent'
import { repeat } from './repeat'
import type { Scene } from './scene'

const BOOKINGS_A_DAY = 8

/** Days are counted in bookings, not seconds, so that a slow machine does not see every request expire. */
function passDays({ rig, acknowledged }: Scene) {
  let dayEndsAt = BOOKINGS_A_DAY
  return async () => {
    const tried = acknowledged.rentals.length + acknowledged.refusedBookings
    if (tried < dayEndsAt) return
    dayEndsAt = tried + BOOKINGS_A_DAY
    // The clock stands while the database is down.
    await rig.moveClock(24).catch(() => undefined)
  }
}

/** Members rent, write and send photos, while the days pass. */
export const startStream = (scene: Scene) =>
  repeat(scene, [
    ...scene.members.renters.map((renter) => ({ pauseMs: 1000, step: () => rent(scene, renter) })),
    { pauseMs: 200, step: () => finishRental(scene) },
    { pauseMs: 500, step: () => chat(scene) },
    { pauseMs: 2000, step: () => chat(scene, { hasPhoto: true }) },
    { pauseMs: 200, step: passDays(scene) },
  ])
