import sharp from 'sharp'
import { LIMITS } from '@/lib/limits'
import type { Runtime } from '@/server/platform/runtime'
import { takeTurns } from '@/server/platform/take-turns'
import { heicToJpeg } from './decode-heic'
import { DECODING_BUDGET, decodingMemory } from './decoding-memory'
import { dropPngText } from './drop-png-text'
import { makeRenditions } from './make-renditions'
import { recogniseFormat } from './recognise-format'
import { refuseAsCostly, refusePhoto } from './refuse-photo'

const LONGEST_SIDE = 2048

/** Leaves two of Node's four pool threads free for files and password hashing. */
const PHOTOS_AT_ONCE = 2

// The budget counts on these. A cached decoder keeps its memory, and each further thread holds rows of its own.
sharp.cache(false)
sharp.concurrency(1)
// That loader does not say whether a JPEG is progressive, and the gain map that it would add is not kept.
sharp.block({ operation: ['VipsForeignLoadUhdr'] })

const withinBudget = takeTurns(DECODING_BUDGET)

export interface Upload {
  name: string
  bytes: Buffer
}

/**
 * Upright sRGB pixels at the largest size that is kept. Being bare pixels, they carry no metadata.
 * Cameras write JPEGs that draw harmless warnings, so only errors and missing data refuse one.
 */
const toPixels = (bytes: Uint8Array) =>
  sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })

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
    const isHeic = header.compression === 'hevc'
    const readable = isHeic ? await heicToJpeg(packageRoot, bytes, LONGEST_SIDE, header.icc) : bytes
    if (!readable) throw refusePhoto(name, 'broken')
    return makeRenditions(await toPixels(readable).catch(refuseAsBroken))
  }
  return withinBudget(decode, Math.max(needs, DECODING_BUDGET / PHOTOS_AT_ONCE))
}
