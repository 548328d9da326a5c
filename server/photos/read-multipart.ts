import { setImmediate as nextTurn } from 'node:timers/promises'
import { Busboy } from '@fastify/busboy'
import { LIMITS } from '@/lib/site/limits'
import { cleanLine } from '@/lib/text/clean-text'
import { invalid } from '@/server/platform/http/refusal'
import { refusePhoto } from './refuse-photo'

const LONGEST_NAME = 120
/** The files, and an allowance for all that surrounds them. */
const MOST_BYTES = LIMITS.photosPerListing * LIMITS.photoBytes + LIMITS.jsonBodyBytes

const notMultipart = () => invalid('photos', 'Send photos as multipart/form-data')
const cutShort = () => invalid('photos', 'The upload was cut short. Try again')
const tooMany = () => invalid('photos', `Upload no more than ${LIMITS.photosPerListing} photos at once`)

const readableName = (filename?: string) => cleanLine(filename?.slice(-LONGEST_NAME) ?? '') || 'The file'

interface Piece {
  /** The same object for each piece of one file. */
  file: { name: string }
  bytes: Buffer
}

function createParser(request: Request) {
  try {
    return new Busboy({
      headers: { 'content-type': request.headers.get('content-type') ?? '' },
      limits: { fileSize: LIMITS.photoBytes, files: LIMITS.photosPerListing, fields: 0 },
    })
  } catch {
    throw notMultipart()
  }
}

/** Yields the files' bytes as they arrive, each file's first piece empty, and reads no further until asked. */
export async function* readMultipart(request: Request, field: string): AsyncGenerator<Piece> {
  if (!request.body) throw notMultipart()
  const parser = createParser(request)
  const arrived: Piece[] = []
  let problem: Error | undefined
  const report = (error: Error) => (problem ??= error)

  parser.on('file', (fieldName, stream, filename) => {
    const file = { name: readableName(filename) }
    if (fieldName !== field) report(invalid('photos', `Send ${file.name} in the field ${field}`))
    arrived.push({ file, bytes: Buffer.alloc(0) })
    stream.on('data', (bytes: Buffer) => arrived.push({ file, bytes }))
    stream.on('limit', () => report(refusePhoto(file.name, 'tooManyBytes')))
    stream.on('error', () => report(cutShort()))
  })
  parser.on('filesLimit', () => report(tooMany()))
  parser.on('error', () => report(cutShort()))
  const ended = new Promise((resolve) => parser.on('finish', resolve).on('error', resolve))

  const reader = request.body.getReader()
  const readChunk = () => reader.read().catch(() => Promise.reject(cutShort()))
  let size = 0
  for (let read = await readChunk(); !read.done; read = await readChunk()) {
    size += read.value.length
    if (size > MOST_BYTES) throw tooMany()
    parser.write(read.value)
    // The parser works in later ticks, which a body that is always ready would never let run.
    await nextTurn()
    if (problem) throw problem
    yield* arrived.splice(0)
  }

  parser.end()
  await ended
  if (problem) throw problem
  yield* arrived
}
