import { makeRenditions } from './make-renditions.mjs'

const [size, compression] = process.argv.slice(2)

// Joining the pieces afterwards would hold the file twice.
const bytes = Buffer.alloc(Number(size))
let filled = 0
for await (const piece of /** @type {AsyncIterable<Buffer>} */ (process.stdin))
  filled += piece.copy(bytes, filled)

// Its decoder is large, so it loads only when it is used.
const heic = compression === 'hevc' ? await import('./heic-to-jpeg.mjs') : null
const decode = async () => makeRenditions(heic ? await heic.heicToJpeg(bytes) : bytes)

const answer = await decode().catch((/** @type {unknown} */ damage) => ({ damage }))
process.send?.(answer, () => process.exit())
