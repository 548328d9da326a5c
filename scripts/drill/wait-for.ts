import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 200
/** Far more than any step needs on a slow machine. It is what bounds the drill. */
const PATIENCE_MS = 120_000

/** Asks until the answer is truthy, and gives it. */
export async function waitFor<Answer>(what: string, ask: () => Answer | Promise<Answer>) {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    const answer = await ask()
    if (answer) return answer
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`)
    await sleep(POLL_MS)
  }
}
