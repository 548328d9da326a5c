import { setTimeout as sleep } from 'node:timers/promises'
import type { Scene } from './scene'

/** Runs each step over and over, with its pause between. Gives a function that lets them finish and stops. */
export function repeat({ breaches }: Scene, steps: { pauseMs: number; step: () => Promise<unknown> }[]) {
  const stopping = new AbortController()
  const { signal } = stopping
  const loops = steps.map(async ({ pauseMs, step }) => {
    while (!signal.aborted) {
      await step().catch((error: unknown) => breaches.add(String(error)))
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined)
    }
  })
  return async () => {
    stopping.abort()
    await Promise.all(loops)
  }
}
