import { notASheet } from './grid'

const SAMPLE_BYTES = 400

/** A database's export may hold one or two. Pictures and documents start with more. */
const MOST_STRAY_ZEROS = 2

/** Without a byte-order mark, UTF-16 shows as a zero beside nearly every letter. */
function utf16Order(bytes: Uint8Array) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if (zerosAt(1) > sample.length / 4) return 'utf-16le'
  return zerosAt(0) > sample.length / 4 ? 'utf-16be' : null
}

function decode(bytes: Uint8Array) {
  const order = utf16Order(bytes)
  if (order) return new TextDecoder(order).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1 and loses curly quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}

export function decodeText(bytes: Uint8Array) {
  const text = decode(bytes)
  if (text.slice(0, SAMPLE_BYTES).split('\0').length - 1 > MOST_STRAY_ZEROS) throw notASheet()
  return text
}
