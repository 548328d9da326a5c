import { errorCode } from './error-code'

const CODE = 'KITAROO_STARTUP_PROBLEM'

/** Something the operator can put right. The command prints the sentence and no stack. */
export function startupProblem(sentence: string): Error {
  return Object.assign(new Error(sentence), { code: CODE })
}

export const isStartupProblem = (error: unknown): error is Error => errorCode(error) === CODE
