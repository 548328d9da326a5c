import { errorCode } from '../error-code'

/** A disk, a user's quota, PostgreSQL's disk, and S3-compatible stores with a size or a quota. Amazon's has neither. */
const OUT_OF_SPACE = [
  'ENOSPC',
  'EDQUOT',
  '53100',
  'QuotaExceeded',
  'XMinioStorageFull',
  'XMinioAdminBucketQuotaExceeded',
]

/** Amazon's SDK gives a store's code as the error's name. */
export const isOutOfSpace = (error: unknown) =>
  error instanceof Error && OUT_OF_SPACE.includes(errorCode(error) ?? error.name)
