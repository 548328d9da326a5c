import { randomBytes } from 'node:crypto'
import {
  BucketAlreadyExists,
  BucketAlreadyOwnedByYou,
  CreateBucketCommand,
  DeleteObjectCommand,
  PutObjectCommand,
} from '@aws-sdk/client-s3'
import { createS3Client } from '../../server/platform/storage/s3-client'

/** Like `http://key:secret@127.0.0.1:8333`. */
export type StoreAddress = string

/** Makes a bucket, sees that it takes a file, and gives the settings that point Kitaroo at it. */
export async function createBucket(
  address: StoreAddress,
  Bucket = `kitaroo-${randomBytes(6).toString('hex')}`,
) {
  const { origin: endpoint, username, password } = new URL(address)
  const credentials = {
    accessKeyId: decodeURIComponent(username),
    secretAccessKey: decodeURIComponent(password),
  }
  const region = 'us-east-1'
  const client = createS3Client({ endpoint, region, bucket: Bucket, ...credentials })
  try {
    await client.send(new CreateBucketCommand({ Bucket })).catch((error: unknown) => {
      if (!(error instanceof BucketAlreadyOwnedByYou || error instanceof BucketAlreadyExists)) throw error
    })
    await client.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: randomBytes(4096) }))
    await client.send(new DeleteObjectCommand({ Bucket, Key: 'ready' }))
  } finally {
    client.destroy()
  }
  return {
    S3_ENDPOINT: endpoint,
    S3_REGION: region,
    S3_BUCKET: Bucket,
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  }
}
