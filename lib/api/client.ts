import { ApiError } from './api-error'
import type { InputOf, ResultOf } from './contract'
import type { Call, Contracts } from './contracts'
import { SERVER_ERROR_MESSAGE, type Failure, type PageMeta } from './envelope'

/** For a small file, whose progress is not worth showing. `upload.ts` sends those whose progress is. */
type FilesOf<C> = C extends { files: infer Field extends string } ? { files: Record<Field, File> } : unknown
type Options<C extends Call> = InputOf<Contracts[C]> & FilesOf<Contracts[C]> & { signal?: AbortSignal }
type Arguments<C extends Call> = object extends Options<C> ? [options?: Options<C>] : [options: Options<C>]

export type ApiClient = <C extends Call>(call: C, ...options: Arguments<C>) => Promise<ResultOf<Contracts[C]>>

export interface Connection {
  baseUrl: string
  /** Asked on every request, which is also when an idle login's cookie is refreshed. */
  token: () => string | undefined
  onDeadLogin: () => void
}

type Values = Record<string, string | number | undefined>
type Answer = Failure | { success: true; data: unknown; meta?: PageMeta }

interface Request {
  params?: Values
  query?: Values
  body?: unknown
  files?: Record<string, File>
  signal?: AbortSignal
}

/** A refused login is a 401 too, and must not count as a dead one. */
const MAY_REFUSE_CREDENTIALS: Call[] = ['POST /api/login', 'POST /api/login/{provider}']

function addressOf(template: string, { params = {}, query = {} }: Request) {
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  )
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
}

/** Empty strings, empty lists and null are left out of a payload; 0 and false are kept. */
function withoutEmptyValues(this: unknown, key: string, value: unknown) {
  const isEmpty = value === '' || value === null || (Array.isArray(value) && value.length === 0)
  return isEmpty && key !== '' && !Array.isArray(this) ? undefined : value
}

function parseAnswer(text: string): Answer {
  try {
    return JSON.parse(text) as Answer
  } catch {
    return { success: false, message: SERVER_ERROR_MESSAGE }
  }
}

/** Opens an answer's envelope. Uploads use it too, since only XMLHttpRequest reports their progress. */
export function unwrap(connection: Connection, call: Call, status: number, text: string): unknown {
  const answer = parseAnswer(text)
  if (answer.success) return answer.meta ? { items: answer.data, meta: answer.meta } : answer.data
  if ([401, 403].includes(status) && !MAY_REFUSE_CREDENTIALS.includes(call)) connection.onDeadLogin()
  throw new ApiError(status, answer.message, answer.errors)
}

function encode({ body, files }: Request) {
  if (body !== undefined) return JSON.stringify(body, withoutEmptyValues)
  if (!files) return undefined
  const form = new FormData()
  for (const [field, file] of Object.entries(files)) form.append(field, file)
  return form
}

export function fetchFromApi(connection: Connection, method: string, path: string, request: Request) {
  const token = connection.token()
  return fetch(connection.baseUrl + path, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(request.body !== undefined && { 'content-type': 'application/json' }),
    },
    body: encode(request),
    signal: request.signal,
  }).catch((error: unknown) => {
    throw request.signal?.aborted ? error : new ApiError(0, SERVER_ERROR_MESSAGE)
  })
}

export function createApiClient(connection: Connection): ApiClient {
  async function send(call: Call, request: Request = {}) {
    const [method = '', template = ''] = call.split(' ')
    const response = await fetchFromApi(connection, method, addressOf(template, request), request)
    return unwrap(connection, call, response.status, await response.text())
  }
  return send as ApiClient
}
