import { crc32, deflateSync } from 'node:zlib'

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
/** Eight bits a sample, grey with alpha, and the standard compression, filtering and order. */
const GREY_WITH_ALPHA = Buffer.from([8, 4, 0, 0, 0])

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, ...data: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...data])
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))])
}

/** A black image with an opacity from 0 to 1 for each pixel. Unlike sharp, this is synchronous. */
export function blackPng(width: number, height: number, opacities: Float32Array): Buffer {
  // Each row is a filter byte, then a grey byte and an alpha byte for each pixel.
  const rows = Buffer.alloc(height * (1 + width * 2))
  opacities.forEach((opacity, index) => {
    rows[Math.floor(index / width) + index * 2 + 2] = Math.round(opacity * 255)
  })
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), GREY_WITH_ALPHA),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND'),
  ])
}
