import { parentPort, workerData } from 'node:worker_threads'
import decode from 'heic-decode'
import sharp from 'sharp'

const { bytes, longestSide } = workerData
const image = await decode({ buffer: bytes }).catch(() => null)

// Shrinking it here lets the full-size pixels end with the thread, instead of waiting for a garbage collection.
const jpeg =
  image &&
  (await sharp(image.data, { raw: { width: image.width, height: image.height, channels: 4 } })
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer())

// Null means that the file is damaged. Anything thrown is a fault of ours, and is reported as one.
parentPort?.postMessage(jpeg)
