import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
} from '@aws-sdk/client-s3'
import type { Config } from '../config/read-config'
import { createS3Client } from './s3-client'
import { checkedKey, isStorageKey, type Storage } from './storage'

/** The bucket stays private: the site reads each file and decides who may see it. */
export function createS3Storage(settings: NonNullable<Config['s3']>): Storage {
  const client = createS3Client(settings)
  const Bucket = settings.bucket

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
