import type { Metadata } from 'sharp'
import { LIMITS } from '@/lib/site/limits'

/** What all the photos that one server is decoding may take together. `npm run bench:uploads` tries these figures. */
export const DECODING_BUDGET = 920e6

/** The decoder's process, the kept pixels and their renditions. */
const LEAST_BYTES = 90e6
/** The resize holds about this many rows, or for a shorter picture a few copies of all of them. */
const RESIZE = { rows: 1200, copies: 3 }

interface Decoder {
  /** Completes "… needs too much memory to open as". */
  of: string
  /** What it holds for each pixel of the whole picture. */
  bytesPerPixel: number
}

const sampleBytes = ({ depth }: Metadata) => (depth === 'uchar' ? 1 : 2)

/** Each figure is the most that was measured for its kind of file, whatever the chroma subsampling. */
function decoderOf(header: Metadata): Decoder {
  const { format, compression, isProgressive, channels } = header
  const pixelBytes = channels * sampleBytes(header)
  if (compression === 'hevc') return { of: 'a HEIC', bytesPerPixel: 9 + 2 * pixelBytes }
  if (format === 'heif') return { of: 'an AVIF', bytesPerPixel: 12 + 2 * pixelBytes }
  if (format === 'webp') return { of: 'a WebP', bytesPerPixel: 5 }
  if (!isProgressive) return { of: 'a very wide picture', bytesPerPixel: 0 }
  if (format === 'png') return { of: 'an interlaced PNG', bytesPerPixel: pixelBytes }
  return { of: 'a progressive JPEG', bytesPerPixel: 2 * channels }
}

/** A HEIF file states the size of each picture in it, before any crop. The decoder holds that, not the header's. */
function largestHeifPicture(bytes: Buffer) {
  const sizeBox = Buffer.from('\0\0\0\x14ispe\0\0\0\0', 'latin1')
  let most = 0
  for (let at = bytes.indexOf(sizeBox); at >= 0; at = bytes.indexOf(sizeBox, at + 1)) {
    const size = at + sizeBox.length
    if (size + 8 <= bytes.length)
      most = Math.max(most, bytes.readUInt32BE(size) * bytes.readUInt32BE(size + 4))
  }
  return most
}

/** The most memory that decoding this photo takes, and the kind of file that makes it so. */
export function decodingMemory(header: Metadata, bytes: Buffer) {
  const { width, height, channels, format, compression } = header
  const { of, bytesPerPixel } = decoderOf(header)
  const pixels = Math.max(width * height, format === 'heif' ? largestHeifPicture(bytes) : 0)
  // Grey becomes three channels on its way.
  const rowBytes = width * Math.max(channels, 3) * sampleBytes(header)
  const rows = Math.min(RESIZE.rows, RESIZE.copies * height)
  // The process gets a copy of the file, and the HEIC decoder makes two more.
  const copies = (compression === 'hevc' ? 3 : 1) * bytes.length
  return { of, needs: LEAST_BYTES + pixels * bytesPerPixel + rows * rowBytes + copies }
}

/** What the files that are being opened may take together. The others wait on disk. */
export const FILES_BUDGET = 1.5 * LIMITS.photoBytes
