import { readBodyUpTo } from '../read-up-to'
import { invalid } from './refusal'

/** An allowance for what surrounds the file. */
const WRAPPING_BYTES = 64 * 1024

interface Limit {
  mostBytes: number
  tooLarge: string
}

const cutShort = () => Promise.reject(invalid('file', 'The upload was cut short. Try again'))

/** Reads the one small file in the multipart field `file`. */
export async function readUploadedFile(request: Request, limit: Limit) {
  const body = await readBodyUpTo(request, limit.mostBytes + WRAPPING_BYTES).catch(cutShort)
  if (!body) throw invalid('file', limit.tooLarge)
  const headers = { 'content-type': request.headers.get('content-type') ?? '' }
  const form = await new Response(new Uint8Array(body), { headers }).formData().catch(() => null)
  const [file, ...others] = form?.getAll('file') ?? []
  if (!file || typeof file === 'string' || others.length > 0) {
    throw invalid('file', 'Send one file as multipart/form-data, in the field file')
  }
  if (file.size > limit.mostBytes) throw invalid('file', limit.tooLarge)
  return { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }
}
