import { invalid } from './refusal'

/** An allowance for what surrounds the file. */
const WRAPPING_BYTES = 64 * 1024

interface Limit {
  mostBytes: number
  tooLarge: string
}

const cutShort = () => Promise.reject(invalid('file', 'The upload was cut short. Try again'))

/** Stops reading at the limit, whatever Content-Length claimed. */
async function readBody({ body }: Request, { mostBytes, tooLarge }: Limit) {
  const reader = body?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  for (;;) {
    const read = await reader?.read().catch(cutShort)
    if (!read || read.done) return Buffer.concat(chunks)
    size += read.value.length
    if (size > mostBytes + WRAPPING_BYTES) throw invalid('file', tooLarge)
    chunks.push(read.value)
  }
}

/** Reads the one small file in the multipart field `file`. */
export async function readUploadedFile(request: Request, limit: Limit) {
  const headers = { 'content-type': request.headers.get('content-type') ?? '' }
  const form = await new Response(await readBody(request, limit), { headers }).formData().catch(() => null)
  const [file, ...others] = form?.getAll('file') ?? []
  if (!file || typeof file === 'string' || others.length > 0) {
    throw invalid('file', 'Send one file as multipart/form-data, in the field file')
  }
  if (file.size > limit.mostBytes) throw invalid('file', limit.tooLarge)
  return { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }
}
