const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12
const TEXT_CHUNKS = ['tEXt', 'zTXt', 'iTXt'].map((type) => Buffer.from(type).readUInt32BE())

/**
 * Merely reading a PNG's header unpacks its text, and half a megabyte of that can grow to gigabytes.
 * Closes the gaps within `bytes`, and gives the part that is left. Any other file is given back as it is.
 */
export function dropPngText(bytes: Buffer) {
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return bytes
  let kept = SIGNATURE.length
  for (let start = kept, end; start + FRAME_BYTES <= bytes.length; start = end) {
    end = Math.min(start + FRAME_BYTES + bytes.readUInt32BE(start), bytes.length)
    if (!TEXT_CHUNKS.includes(bytes.readUInt32BE(start + 4))) kept += bytes.copy(bytes, kept, start, end)
  }
  return bytes.subarray(0, kept)
}
