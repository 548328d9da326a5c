import type { z } from 'zod'
import type { Page } from './envelope'

/** One call of the API. It gives the server its validation, the client its types and OpenAPI its entry. */
export interface Contract {
  summary: string
  /** `member` needs a bearer token. `operator` is a 404 to anyone else. `demo` is open to anyone, and a 404 in live mode. */
  access: 'public' | 'member' | 'operator' | 'demo'
  params?: z.ZodObject
  query?: z.ZodObject
  body?: z.ZodType
  /** The name of the multipart field that carries files, for an upload. */
  files?: string
  /** The answer. A call has `data`, or `paged` (the shape of one item), or neither and answers null. */
  data?: z.ZodType
  paged?: z.ZodType
  /** The media type of an answer that is a file. Its handler gives the whole response. */
  media?: string
}

export type ContractTable = Record<`${'GET' | 'POST' | 'PATCH' | 'DELETE'} /api/${string}`, Contract>

type Part = 'params' | 'query' | 'body'

/** What a caller sends. */
export type InputOf<C> = { [P in keyof C & Part]: z.input<C[P]> }

/** What a handler receives, once validated. */
export type ParsedOf<C> = { [P in keyof C & Part]: z.output<C[P]> }

export type ResultOf<C> = C extends { paged: infer Item }
  ? Page<z.output<Item>>
  : C extends { data: infer Data }
    ? z.output<Data>
    : unknown
