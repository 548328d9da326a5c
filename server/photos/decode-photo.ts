import sharp, { type Metadata } from 'sharp'
import { LIMITS } from '@/lib/site/limits'
import type { Runtime } from '@/server/platform/runtime'
import { decodeInChild } from './decode-in-child'
import { makeRenditions } from './decoder/make-renditions.mjs'
import { DECODING_BUDGET, decodingMemory } from './decoding-memory'
import { dropPngText } from './drop-png-text'
import { recogniseFormat } from './recognise-format'
import { refuseAsCostly, refusePhoto } from './refuse-photo'
import { shareBudget } from './share-budget'

/** Leaves processor time, and two of Node's four pool threads, for requests, files and password hashing. */
const PHOTOS_AT_ONCE = 2
const SMALL_PIXELS = 2e6

const withinBudget = shareBudget(DECODING_BUDGET)

export interface Upload {
  name: string
  bytes: Buffer
}

/** Such a picture, an avatar for one, is done in less time than a process takes to start. */
const isSmall = ({ width, height, format }: Metadata) => format !== 'heif' && width * height <= SMALL_PIXELS

/** Makes a photo's renditions, once the memory that its header calls for is free. */
export async function decodePhoto({ packageRoot, log }: Runtime, upload: Upload) {
  const { name } = upload
  function refuseAsBroken(error: unknown): never {
    log.warn({ err: error }, 'a photo could not be decoded')
    throw refusePhoto(name, 'broken')
  }

  const format = recogniseFormat(upload.bytes)
  if (format !== 'photo') throw refusePhoto(name, format)

  const bytes = dropPngText(upload.bytes)
  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(refuseAsBroken)
  if (header.width * header.height > LIMITS.photoPixels) throw refusePhoto(name, 'tooManyPixels')
  const { needs, of } = decodingMemory(header, bytes)
  if (needs > DECODING_BUDGET) throw refuseAsCostly(name, header, of)

  async function decode() {
    if (isSmall(header)) return makeRenditions(bytes).catch(refuseAsBroken)
    const answer = await decodeInChild(packageRoot, bytes, header.compression)
    if (answer) return 'damage' in answer ? refuseAsBroken(answer.damage) : answer
    log.error({ needs }, 'a photo’s decoder was killed')
    throw refusePhoto(name, 'unfinished')
  }
  return withinBudget(decode, Math.max(needs, DECODING_BUDGET / PHOTOS_AT_ONCE))
}
