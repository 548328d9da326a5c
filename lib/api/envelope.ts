export const SERVER_ERROR_MESSAGE = 'Server error. Oops... 👉👈'

export type FieldErrors = Record<string, string[]>

export interface Failure {
  success: false
  message: string
  errors?: FieldErrors
  /** What a 409 conflicts with, such as the fresh price. */
  data?: object
}

export interface PageMeta {
  current_page: number
  last_page: number
  total: number
}

/** A page of a list, in code. On the wire `items` is the envelope's `data`, with `meta` beside it. */
export interface Page<Item> {
  items: Item[]
  meta: PageMeta
}
