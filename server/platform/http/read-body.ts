import { LIMITS } from '@/lib/site/limits'
import { decodeText } from '../decode-text'
import { readBodyUpTo } from '../read-up-to'
import { refusal } from './refusal'

const tooLarge = () =>
  refusal(413, `The request body must be no more than ${LIMITS.jsonBodyBytes / 2 ** 20} MB`)

export async function readBodyText(request: Request): Promise<string> {
  if (Number(request.headers.get('content-length')) > LIMITS.jsonBodyBytes) throw tooLarge()
  const bytes = await readBodyUpTo(request, LIMITS.jsonBodyBytes)
  if (!bytes) throw tooLarge()
  return decodeText(bytes, 'utf-8')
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
