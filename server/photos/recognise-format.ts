/** Enough for an XML prologue and a comment before `<svg`. */
const OPENING_BYTES = 1024

/** Patterns over a file's first bytes, read as Latin-1. Most RAW formats are TIFF inside. */
const SIGNATURES = [
  ['photo', /^\xFF\xD8\xFF|^\x89PNG|^RIFF.{4}WEBP/s],
  ['raw', /^(II[*RU+]|MM.[*+]|MMOR|FUJIFILM|FOVb|.{4}ftypcrx )/s],
  ['photo', /^.{4}ftyp(avi[fs]|hei[cx]|hev[cx]|mif1|msf1)/s],
  ['svg', /<svg[\s>]/i],
] as const

/** Goes by content, never by name, and keeps every other format away from the decoders. */
export function recogniseFormat(bytes: Uint8Array) {
  if (bytes.length === 0) return 'empty'
  const opening = Buffer.from(bytes.subarray(0, OPENING_BYTES)).toString('latin1')
  return SIGNATURES.find(([, pattern]) => pattern.test(opening))?.[0] ?? 'unknown'
}
