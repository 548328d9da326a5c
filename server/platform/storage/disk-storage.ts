import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, rm, rmdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { errorCode } from '../error-code'
import type { Storage } from './storage'

const KEY = /^[\w-]+(\/[\w-]+)*\.\w+$/

export function createDiskStorage(folder: string): Storage {
  function pathOf(key: string) {
    if (!KEY.test(key)) throw new Error('A storage key must be a plain relative path.')
    return join(folder, key)
  }

  return {
    async put(key, bytes) {
      const path = pathOf(key)
      const partial = `${path}.${randomUUID()}`
      await mkdir(dirname(path), { recursive: true })
      // Renaming is atomic, so a reader never gets half a file.
      await writeFile(partial, bytes)
      await rename(partial, path)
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
      // Fails, as it should, while the folder holds another file.
      await rmdir(dirname(path)).catch(() => undefined)
    },
  }
}
