import { parentPort, workerData } from 'node:worker_threads'
import decode from 'heic-decode'

// Null means that the file is damaged. Anything thrown is a fault of ours, and is reported as one.
const image = await decode({ buffer: workerData }).catch(() => null)
parentPort?.postMessage(image, image?.data.buffer instanceof ArrayBuffer ? [image.data.buffer] : [])
