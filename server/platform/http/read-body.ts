import { LIMITS } from '@/lib/site/limits'
import { refusal } from './refusal'

const tooLarge = () =>
  refusal(413, `The request body must be no more than ${LIMITS.jsonBodyBytes / 2 ** 20} MB`)

/** Stops reading at the limit, whatever Content-Length claimed. */
export async function readBodyText(request: Request): Promise<string> {
  if (Number(request.headers.get('content-length')) > LIMITS.jsonBodyBytes) throw tooLarge()
  if (!request.body) return ''

  const reader = request.body.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length
    if (size > LIMITS.jsonBodyBytes) throw tooLarge()
    chunks.push(read.value)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** PostgreSQL can store neither NUL nor half a surrogate pair. */
export const storable = (text: string) => text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '')

export async function readJson(request: Request): Promise<unknown> {
  const text = await readBodyText(request)
  if (text.trim() === '') return {}
  try {
    return JSON.parse(text, (_, value: unknown) => (typeof value === 'string' ? storable(value) : value))
  } catch {
    throw refusal(422, 'The request body is not valid JSON')
  }
}
