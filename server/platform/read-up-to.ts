import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import getRawBody, { type RawBodyError } from 'raw-body'

/** The stream's bytes, or null once they pass the limit. The rest is left unread. */
export const readUpTo = (stream: Readable, limit: number) =>
  getRawBody(stream, { limit }).catch((error: RawBodyError) => {
    if (error.type === 'entity.too.large') return null
    throw error
  })

/** Goes by what arrives, whatever Content-Length claimed. */
export async function readBodyUpTo({ body }: Request, limit: number) {
  if (!body) return Buffer.alloc(0)
  // raw-body stops listening at the limit, and a sender who hung up afterwards would end the process.
  const stream = Readable.fromWeb(body as ReadableStream).on('error', () => undefined)
  return readUpTo(stream, limit)
}
