import { describe, expect, it } from 'vitest'
import { openStorage } from '@/server/platform/storage/open-storage'
import { emptyInstallations, storeUrl } from '../../support/installations'

const newInstallation = emptyInstallations()

async function keysOf(storage) {
  const keys = []
  for await (const key of storage.keys()) keys.push(key)
  return keys.toSorted()
}

describe.each(['disk', 'disk in live mode', 'S3'])('storage on %s', (kind) => {
  it.runIf(kind !== 'S3' || storeUrl)('keeps, lists and deletes files, and only by plain keys', async () => {
    const { config } = await newInstallation({ onS3: kind === 'S3' })
    const storage = await openStorage({ ...config, isDemo: kind !== 'disk in live mode' })
    expect(await keysOf(storage)).toEqual([])

    await storage.put('photos/a/320.webp', Uint8Array.of(0, 255, 10))
    await storage.put('photos/b/320.webp', Uint8Array.of(1))
    expect([...(await storage.get('photos/a/320.webp'))]).toEqual([0, 255, 10])
    expect(await keysOf(storage)).toEqual(['photos/a/320.webp', 'photos/b/320.webp'])

    await storage.delete('photos/a/320.webp')
    await storage.delete('photos/a/320.webp')
    expect(await storage.get('photos/a/320.webp')).toBeNull()
    await expect(storage.put('../outside.txt', Uint8Array.of(1))).rejects.toThrow('plain relative path')
  })
})
