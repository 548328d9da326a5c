import type { IncomingMessage } from 'node:http'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { errorCode } from '../error-code'

/** The body, or null once it passes the limit, whether as sent or unpacked. */
export async function readAnswer(answer: IncomingMessage, mostBytes: number): Promise<Buffer | null> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > mostBytes) return null
    chunks.push(chunk)
  }

  const body = Buffer.concat(chunks)
  if (answer.headers['content-encoding'] !== 'gzip') return body
  return promisify(gunzip)(body, { maxOutputLength: mostBytes }).catch((error: unknown) => {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') return null
    throw error
  })
}
