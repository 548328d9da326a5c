import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 10

/** Maps a long list, letting other requests in whenever it has held the thread for a slice. */
export async function mapInSlices<Item, Result>(items: readonly Item[], map: (item: Item) => Result) {
  const results: Result[] = []
  let sliceEnd = performance.now() + SLICE_MS
  for (const item of items) {
    results.push(map(item))
    if (performance.now() < sliceEnd) continue
    await nextTurn()
    sliceEnd = performance.now() + SLICE_MS
  }
  return results
}

/** The embedded database answers without ever freeing the thread, so a loop of queries must do that itself. */
export async function* inBatches<Item>(items: readonly Item[], size: number) {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size)
    await nextTurn()
  }
}
