import sharp from 'sharp'
import { LIMITS } from '@/lib/limits'
import type { Runtime } from '@/server/platform/runtime'
import { heicToJpeg } from './decode-heic'
import { recogniseFormat } from './recognise-format'
import { refusePhoto } from './refuse-photo'

const LONGEST_SIDE = 2048

export interface Upload {
  name: string
  bytes: Uint8Array
}

export type Pixels = Awaited<ReturnType<typeof toPixels>>

/** Cameras write JPEGs that draw harmless warnings, so only errors and missing data refuse one. */
const toPixels = (bytes: Uint8Array) =>
  sharp(bytes, { autoOrient: true, failOn: 'error' })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })

/** Upright sRGB pixels at the largest size that is kept. Being bare pixels, they carry no metadata. */
export async function decodePhoto({ packageRoot, log }: Runtime, { name, bytes }: Upload): Promise<Pixels> {
  function refuseAsBroken(error: unknown): never {
    log.warn({ err: error }, 'a photo could not be decoded')
    throw refusePhoto(name, 'broken')
  }

  if (bytes.length > LIMITS.photoBytes) throw refusePhoto(name, 'tooManyBytes')
  const format = recogniseFormat(bytes)
  if (format !== 'photo') throw refusePhoto(name, format)

  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(refuseAsBroken)
  if (header.width * header.height > LIMITS.photoPixels) throw refusePhoto(name, 'tooManyPixels')

  const readable = header.compression === 'hevc' ? await heicToJpeg(packageRoot, bytes, header.icc) : bytes
  if (!readable) throw refusePhoto(name, 'broken')
  return toPixels(readable).catch(refuseAsBroken)
}
