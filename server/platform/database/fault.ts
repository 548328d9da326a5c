import { errorCode } from '../error-code'

/** What a caller is told of each. Neither says that nothing changed: a call may have committed a first step. */
const SENTENCES = {
  KITAROO_DATABASE_AWAY: 'The site cannot reach its database just now. Try again in a moment',
  KITAROO_QUERY_TOO_SLOW: 'That took too long, so it was stopped. Try again in a moment',
}

/** A failure that is no fault of the query or its caller, and may well have passed by the next try. */
export type DatabaseFault = keyof typeof SENTENCES

export const RETRY_SOON = { 'retry-after': '5' }

export const sentenceFor = (fault: DatabaseFault) => SENTENCES[fault]

/** The driver's own error is the cause. */
export const faultError = (fault: DatabaseFault, cause: unknown) =>
  Object.assign(
    new Error(cause instanceof Error && cause.message ? cause.message : errorCode(cause), { cause }),
    {
      code: fault,
    },
  )

export function databaseFaultIn(error: unknown) {
  const code = errorCode(error)
  return code && Object.hasOwn(SENTENCES, code) ? (code as DatabaseFault) : undefined
}
