/**
 * Makes a gate that lets work run while its shares add up to no more than `capacity`. The rest wait in order of
 * arrival, so a large share is never starved by small ones. p-limit counts tasks, and cannot weigh them.
 */
export function shareBudget(capacity: number) {
  const waiting: { share: number; start: () => void }[] = []
  let taken = 0

  function admit() {
    for (let next = waiting[0]; next && taken + next.share <= capacity; next = waiting[0]) {
      waiting.shift()
      taken += next.share
      next.start()
    }
  }

  return async <Result>(work: () => Promise<Result>, share: number) => {
    if (share > capacity) throw new Error(`A share of ${share} can never fit in ${capacity}.`)
    await new Promise<void>((start) => {
      waiting.push({ share, start })
      admit()
    })
    try {
      return await work()
    } finally {
      taken -= share
      admit()
    }
  }
}
