import { setImmediate as nextTurn } from 'node:timers/promises'
import { Busboy } from '@fastify/busboy'
import { LIMITS } from '@/lib/limits'
import { cleanLine } from '@/lib/text/clean-text'
import { invalid } from '@/server/platform/http/refusal'
import type { Upload } from './decode-photo'
import { refusePhoto } from './refuse-photo'

const LONGEST_NAME = 120
/** The files, and an allowance for all that surrounds them. */
const MOST_BYTES = LIMITS.photosPerListing * LIMITS.photoBytes + LIMITS.jsonBodyBytes

const notMultipart = () => invalid('photos', 'Send photos as multipart/form-data')
const cutShort = () => invalid('photos', 'The upload was cut short. Try again')
const tooMany = () => invalid('photos', `Upload no more than ${LIMITS.photosPerListing} photos at once`)

const readableName = (filename?: string) => cleanLine(filename?.slice(-LONGEST_NAME) ?? '') || 'The file'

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

/** Yields each file once it has arrived, and reads no further until the caller asks for the next. */
export async function* readUploads(request: Request, field: string): AsyncGenerator<Upload> {
  if (!request.body) throw notMultipart()
  const parser = createParser(request)
  const arrived: Upload[] = []
  let problem: Error | undefined
  const report = (error: Error) => (problem ??= error)

  parser.on('file', (fieldName, file, filename) => {
    const name = readableName(filename)
    const chunks: Buffer[] = []
    if (fieldName !== field) report(invalid('photos', `Send ${name} in the field ${field}`))
    file.on('data', (chunk: Buffer) => chunks.push(chunk))
    file.on('limit', () => report(refusePhoto(name, 'tooManyBytes')))
    file.on('error', () => report(cutShort()))
    file.on('end', () => arrived.push({ name, bytes: Buffer.concat(chunks.splice(0)) }))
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
