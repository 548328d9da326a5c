import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/**
 * The Encoding Standard's "decode": a byte-order mark names UTF-8 or UTF-16. What is not UTF-8 was saved by Excel on
 * Windows. Statistical detectors do worse on short files: they take a lone Ø for Cyrillic.
 */
export const decodeText = (bytes: Uint8Array, encoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252') =>
  legacyHookDecode(bytes, encoding)
