import { join } from 'node:path'
import { MINUTE_MS } from '@/lib/durations'
import { runInWorker } from '@/server/platform/run-in-worker'

const LONGEST_DECODE_MS = MINUTE_MS

/** Adds an APP2 segment after the JPEG's first marker. sharp can convert to a profile but cannot assign one. */
function withProfile(jpeg: Uint8Array, profile: Buffer) {
  const label = Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1')
  const length = 2 + label.length + profile.length
  if (length > 0xffff) return jpeg
  const marker = Buffer.from([0xff, 0xe2, length >> 8, length & 0xff])
  return Buffer.concat([jpeg.subarray(0, 2), marker, label, profile, jpeg.subarray(2)])
}

/**
 * An upright JPEG in the photo's own colours (Display P3, from an iPhone), or null if it is damaged.
 * The decoder takes seconds of CPU and never gives memory back, so each photo gets a thread of its own.
 */
export async function heicToJpeg(packageRoot: string, bytes: Buffer, longestSide: number, profile?: Buffer) {
  const script = join(packageRoot, 'server/photos/heic-worker.mjs')
  const jpeg = await runInWorker<Uint8Array>(script, { bytes, longestSide }, { longestMs: LONGEST_DECODE_MS })
  return jpeg && profile ? withProfile(jpeg, profile) : jpeg
}
