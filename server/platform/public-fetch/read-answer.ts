import type { IncomingMessage } from 'node:http'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { errorCode } from '../error-code'
import { readUpTo } from '../read-up-to'

/** The body, or null once it passes the limit, whether as sent or unpacked. */
export async function readAnswer(answer: IncomingMessage, mostBytes: number): Promise<Buffer | null> {
  const body = await readUpTo(answer, mostBytes).finally(() => answer.destroy())
  if (!body || answer.headers['content-encoding'] !== 'gzip') return body
  return promisify(gunzip)(body, { maxOutputLength: mostBytes }).catch((error: unknown) => {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') return null
    throw error
  })
}
