import { errorCode } from '../error-code'

const CODES = { full: 'KITAROO_STORAGE_FULL', failing: 'KITAROO_STORAGE_FAILING' }

export type StorageFault = keyof typeof CODES

/** A disk, a user's quota, and S3-compatible stores with a size or a quota. Amazon's has neither. */
const OUT_OF_SPACE = [
  'ENOSPC',
  'EDQUOT',
  'QuotaExceeded',
  'XMinioStorageFull',
  'XMinioAdminBucketQuotaExceeded',
]

const DATABASE_DISK_FULL = '53100'

/** For a file that could not be written. Amazon's SDK gives a store's code as the error's name. */
export function storageError(cause: unknown) {
  const isFull = cause instanceof Error && OUT_OF_SPACE.includes(errorCode(cause) ?? cause.name)
  const code = isFull ? CODES.full : CODES.failing
  return Object.assign(new Error('A file could not be written', { cause }), { code })
}

export function storageFaultIn(error: unknown): StorageFault | undefined {
  const code = errorCode(error)
  if (code === CODES.full || code === DATABASE_DISK_FULL) return 'full'
  return code === CODES.failing ? 'failing' : undefined
}
