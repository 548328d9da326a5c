import { SERVER_ERROR_MESSAGE, type FieldErrors } from './envelope'

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    message: string,
    readonly errors: FieldErrors = {},
  ) {
    super(message)
  }
}

/** What to tell a person about a failed call: the server's reason when it gave one, or else the fallback. */
export function messageOf(error: unknown, fallback = SERVER_ERROR_MESSAGE): string {
  const hasReason =
    error instanceof ApiError && ![0, 500].includes(error.status) && error.message !== SERVER_ERROR_MESSAGE
  return hasReason ? error.message : fallback
}
