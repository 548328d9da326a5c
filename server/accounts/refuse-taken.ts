import { errorCode } from '@/server/platform/error-code'
import type { Refusal } from '@/server/platform/http/refusal'

const UNIQUE_VIOLATION = '23505'

/** For a `catch`: gives this refusal when the database says that another member has the address. */
export const refuseTaken =
  (refusal: Refusal) =>
  (error: unknown): never => {
    throw errorCode(error) === UNIQUE_VIOLATION ? refusal : error
  }
