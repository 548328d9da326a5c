import decode from 'heic-decode'
import sharp from 'sharp'
import { atKeptSize } from './make-renditions.mjs'

/**
 * Adds an APP2 segment after the JPEG's first marker. sharp can convert to a profile but cannot assign one.
 * @param {Buffer} jpeg
 * @param {Buffer} profile
 */
function withProfile(jpeg, profile) {
  const label = Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1')
  const length = 2 + label.length + profile.length
  if (length > 0xffff) return jpeg
  const marker = Buffer.from([0xff, 0xe2, length >> 8, length & 0xff])
  return Buffer.concat([jpeg.subarray(0, 2), marker, label, profile, jpeg.subarray(2)])
}

/**
 * An upright JPEG in the photo's own colours (Display P3, from an iPhone). sharp reads only a HEIC's header.
 * @param {Buffer} bytes
 */
export async function heicToJpeg(bytes) {
  const { icc } = await sharp(bytes).metadata()
  const { width, height, data } = await decode({ buffer: bytes })
  const jpeg = await atKeptSize(sharp(data, { raw: { width, height, channels: 4 } }))
    .jpeg({ quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer()
  return icc ? withProfile(jpeg, icc) : jpeg
}
