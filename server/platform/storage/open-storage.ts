import { join } from 'node:path'
import type { Config } from '../config/read-config'
import { createDiskStorage } from './disk-storage'
import type { Storage } from './storage'

/** Amazon's SDK is large, so it loads only when it is used. */
export async function openStorage({ s3, dataDir, isDemo }: Config): Promise<Storage> {
  if (s3) return (await import('./s3-storage')).createS3Storage(s3)
  // Waiting for the disk would slow the demo's seed, whose photos can be drawn again.
  return createDiskStorage(join(dataDir, 'files'), { survivesPowerLoss: !isDemo })
}
