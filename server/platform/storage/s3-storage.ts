import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3'
import { SECOND_MS } from '@/lib/durations'
import type { Config } from '../config/read-config'
import { checkedKey, isStorageKey, type Storage } from './storage'

const CONNECT_TIMEOUT_MS = 3 * SECOND_MS
const SILENCE_TIMEOUT_MS = 15 * SECOND_MS

/** The bucket stays private: the site reads each file and decides who may see it. */
export function createS3Storage(settings: NonNullable<Config['s3']>): Storage {
  const { bucket: Bucket, endpoint, region, accessKeyId, secretAccessKey } = settings
  const client = new S3Client({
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

  return {
    async put(key, bytes) {
      await client.send(new PutObjectCommand({ Bucket, Key: checkedKey(key), Body: bytes }))
    },
    async get(key) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key: checkedKey(key) }))
        return Body ? new Uint8Array(await Body.transformToByteArray()) : null
      } catch (error) {
        if (error instanceof NoSuchKey) return null
        throw error
      }
    },
    async delete(key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key: checkedKey(key) }))
    },
    async *keys() {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
        yield* Contents.map(({ Key = '' }) => Key).filter(isStorageKey)
      }
    },
  }
}
