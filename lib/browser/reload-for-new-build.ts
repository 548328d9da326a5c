import { MINUTE_MS } from '@/lib/calendar/durations'
import { readStored, writeStored } from './storage'

/** After a release, an open page asks for scripts that are gone. Reloading mends that, unless it just failed to. */
export function reloadIfChunkFailed(error: Error) {
  if (error.name !== 'ChunkLoadError' || Date.now() - Number(readStored('chunkReloadAt')) < MINUTE_MS) return
  writeStored('chunkReloadAt', String(Date.now()))
  // Where nothing can be stored there is no telling a first failure from an endless loop.
  if (readStored('chunkReloadAt')) location.reload()
}
