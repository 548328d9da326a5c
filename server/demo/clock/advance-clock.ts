import { addMs, HOUR_MS } from '@/lib/calendar/durations'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { isDemoClock } from './demo-clock'

export const readClock = ({ clock }: Runtime) => ({ now: clock.now().toISOString() })

/** Does all that is due, and gives the next deadline on the way to `target`. */
async function catchUp({ clock, jobs }: Runtime, target: Date) {
  const sweptTo = clock.now()
  await jobs.sweepDeadlines()
  await jobs.drain()
  if (sweptTo >= target) return undefined
  // A deadline that its own sweep left in the past is failing; waiting for it would never end.
  const ahead = (await jobs.upcomingDeadlines()).filter((due) => due > sweptTo && due <= target)
  return ahead.toSorted((a, b) => a.getTime() - b.getTime())[0]
}

/** Stops at each deadline on the way, so that everything happens in order and at its due time. */
export async function advanceClock(runtime: Runtime, hours: number) {
  const { clock, config, jobs } = runtime
  if (!isDemoClock(clock)) throw conflict('This clock cannot be moved')
  if (hours > 0 && config.stripe)
    throw conflict("The clock cannot be moved while Stripe keys are set, because Stripe's would stay behind")

  await clock.inTurn(async () => {
    const target = addMs(clock.now(), hours * HOUR_MS)
    await jobs.drain()
    for (let due = await catchUp(runtime, target); due; due = await catchUp(runtime, target)) {
      await clock.moveTo(due)
    }
    if (hours > 0) await clock.moveTo(target)
  })
  return readClock(runtime)
}
