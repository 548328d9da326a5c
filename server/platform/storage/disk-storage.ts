import { mkdir, open, opendir, readFile, rename, rm, rmdir, statfs, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { errorCode } from '../error-code'
import { checkedKey, isStorageKey, type Storage } from './storage'

/** Files leave this much of the disk, and at most this share of it, to a database or a log beside them. */
const RESERVE = { bytes: 100e6, share: 0.02 }

/** Where a file is until it is whole. It follows from the key, so `delete` finds what a crash left. */
const partialOf = (path: string) => `${path}.partial`

async function requireRoom(folder: string) {
  const { bsize, blocks, bavail } = await statfs(folder)
  if (bavail * bsize >= Math.min(RESERVE.bytes, blocks * bsize * RESERVE.share)) return
  throw Object.assign(new Error(`The disk that holds ${folder} is nearly full.`), { code: 'ENOSPC' })
}

async function* filesUnder(folder: string, prefix = ''): AsyncGenerator<string> {
  const entries = await opendir(folder).catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return []
    throw error
  })
  for await (const entry of entries) {
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name), `${prefix}${entry.name}/`)
    else if (isStorageKey(prefix + entry.name)) yield prefix + entry.name
  }
}

/** A new name is on the disk only once its folder is. Windows cannot open a folder, and journals names itself. */
async function flushFolder(folder: string) {
  if (process.platform === 'win32') return
  const handle = await open(folder)
  await handle.sync().finally(() => handle.close())
}

export function createDiskStorage(
  folder: string,
  { survivesPowerLoss }: { survivesPowerLoss: boolean },
): Storage {
  const pathOf = (key: string) => join(folder, checkedKey(key))

  return {
    async put(key, bytes) {
      const path = pathOf(key)
      const partial = partialOf(path)
      await mkdir(dirname(path), { recursive: true })
      await requireRoom(folder)
      // Renaming is atomic, so a reader never gets half a file.
      try {
        await writeFile(partial, bytes, { flush: survivesPowerLoss })
        await rename(partial, path)
      } catch (error) {
        await rm(partial, { force: true })
        throw error
      }
      if (survivesPowerLoss) await flushFolder(dirname(path))
    },
    async get(key) {
      try {
        return await readFile(pathOf(key))
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return null
        throw error
      }
    },
    async delete(key) {
      const path = pathOf(key)
      await rm(path, { force: true })
      await rm(partialOf(path), { force: true })
      // Fails, as it should, while the folder holds another file.
      await rmdir(dirname(path)).catch(() => undefined)
    },
    keys: () => filesUnder(folder),
  }
}
