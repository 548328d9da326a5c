import { S3Client } from '@aws-sdk/client-s3'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Config } from '../config/read-config'

const CONNECT_TIMEOUT_MS = 3 * SECOND_MS
const SILENCE_TIMEOUT_MS = 15 * SECOND_MS

export function createS3Client({
  endpoint,
  region,
  accessKeyId,
  secretAccessKey,
}: NonNullable<Config['s3']>) {
  // The SDK is pinned to a version that supports Node 20, so its warning about later ones does not apply.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'

  return new S3Client({
    region,
    endpoint,
    forcePathStyle: endpoint !== undefined,
    credentials: { accessKeyId, secretAccessKey },
    // Left to the environment, this can make the SDK ask the machine's metadata service where it is.
    defaultsMode: 'standard',
    // Several compatible stores refuse the checksums that the SDK would otherwise add.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: CONNECT_TIMEOUT_MS, socketTimeout: SILENCE_TIMEOUT_MS },
  })
}
