import type { FieldErrors } from '@/lib/api/envelope'
import { errorCode } from '../error-code'

const CODE = 'KITAROO_REFUSAL'

/** An answer that the caller is meant to read. Any other error becomes a bare 500. */
export interface Refusal extends Error {
  status: number
  errors?: FieldErrors
  data?: object
  headers?: Record<string, string>
}

export function refusal(status: number, message: string, errors?: FieldErrors): Refusal {
  return Object.assign(new Error(message), { code: CODE, status, errors })
}

export const isRefusal = (error: unknown): error is Refusal => errorCode(error) === CODE

/** Also the answer for someone else's resource: a 401 or 403 would log the browser out. */
export const notFound = (thing: string) => refusal(404, `${thing} could not be found`)

/** A well-formed request that the present state forbids. `data` tells the caller that state. */
export const conflict = (message: string, data?: object) => Object.assign(refusal(409, message), { data })

export const invalid = (field: string, message: string) => refusal(422, message, { [field]: [message] })

export const movedTo = (path: string) =>
  Object.assign(refusal(308, `This has moved to ${path}`), { headers: { location: path } })
