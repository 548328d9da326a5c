import { errorCode } from '@/server/platform/error-code'
import { conflict } from '@/server/platform/http/refusal'

const UNIQUE_VIOLATION = '23505'

/** For a `catch`. That an address is taken is told only to someone who has just proven that they read it. */
export const refuseTaken =
  (message: string) =>
  (error: unknown): never => {
    throw errorCode(error) === UNIQUE_VIOLATION ? conflict(message) : error
  }
