import { SHEET_BYTES, SHEET_TOO_LARGE } from '@/lib/inventory/limits'
import { LIMITS } from '@/lib/limits'
import { cleanLine } from '@/lib/text/clean-text'
import { refuseSheet } from './sheet/grid'

/** The file, and an allowance for what surrounds it. */
const MOST_BODY_BYTES = SHEET_BYTES + 64 * 1024

/** Stops reading at the limit, whatever Content-Length claimed. */
async function readBody({ body }: Request) {
  const reader = body?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  for (;;) {
    const read = await reader
      ?.read()
      .catch(() => Promise.reject(refuseSheet('The upload was cut short. Try again')))
    if (!read || read.done) return Buffer.concat(chunks)
    size += read.value.length
    if (size > MOST_BODY_BYTES) throw refuseSheet(SHEET_TOO_LARGE)
    chunks.push(read.value)
  }
}

export async function readUpload(request: Request) {
  const headers = { 'content-type': request.headers.get('content-type') ?? '' }
  const form = await new Response(await readBody(request), { headers }).formData().catch(() => null)
  const [file, ...others] = form?.getAll('file') ?? []
  if (!file || typeof file === 'string' || others.length > 0) {
    throw refuseSheet('Send one sheet as multipart/form-data, in the field file')
  }
  if (file.size > SHEET_BYTES) throw refuseSheet(SHEET_TOO_LARGE)
  return {
    name: cleanLine(file.name.slice(-LIMITS.titleLength)) || 'Your sheet',
    bytes: Buffer.from(await file.arrayBuffer()),
  }
}
