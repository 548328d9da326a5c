import sharp from 'sharp'
import { LIMITS } from '@/lib/site/limits'

export interface Round {
  name: string
  atOnce: number
  isRefused?: boolean
  make: () => Promise<Buffer>
}

/** 120 megapixels, unless told otherwise. */
const picture = (channels: 3 | 4 = 3, width = 12_000, height = 10_000) =>
  sharp({ create: { width, height, channels, background: '#5a789680' } })

/** A decoder ignores what follows the picture's end, but the server must still hold it. */
const padded = async (file: Promise<Buffer>) => Buffer.concat([await file], LIMITS.photoBytes)

/** With more than 256 colours, a lossless WebP cannot be held as a palette. */
async function speckled() {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const
  const patch = sharp({ create: { width: 64, height: 64, channels: 3, background: 'grey', noise } })
  return picture(4).composite([{ input: await patch.png().toBuffer() }])
}

const PROGRESSIVE = { progressive: true, chromaSubsampling: '4:4:4' }
const INTERLACED = { progressive: true, compressionLevel: 1 }

/** The costliest file of each kind that the budget lets in, and one that it does not. The largest come on top of whatever the first ones leave. */
export const ROUNDS: Round[] = [
  { name: 'AVIF, 42 MP', atOnce: 2, make: () => picture(3, 7500, 5600).avif({ effort: 0 }).toBuffer() },
  { name: '40 MB JPEG, 12 MP', atOnce: 40, make: () => padded(picture(3, 4000, 3000).jpeg().toBuffer()) },
  {
    name: '40 MB progressive JPEG, 120 MP',
    atOnce: 4,
    make: () => padded(picture().jpeg(PROGRESSIVE).toBuffer()),
  },
  {
    name: 'interlaced 16-bit PNG, 120 MP',
    atOnce: 2,
    make: () => picture().toColourspace('rgb16').png(INTERLACED).toBuffer(),
  },
  {
    name: 'the same with transparency',
    atOnce: 2,
    isRefused: true,
    make: () => picture(4).toColourspace('rgb16').png(INTERLACED).toBuffer(),
  },
  {
    name: 'progressive CMYK JPEG, 95 MP',
    atOnce: 2,
    make: () => picture(3, 10_000, 9500).toColourspace('cmyk').jpeg(PROGRESSIVE).toBuffer(),
  },
  {
    name: 'lossless WebP, 120 MP',
    atOnce: 2,
    make: async () => (await speckled()).webp({ lossless: true, effort: 0 }).toBuffer(),
  },
]
