import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { errorCode } from '../error-code'
import { startupProblem } from '../startup-problem'

/** Adds the file's settings to the environment, if there is such a file. */
export function loadEnvFile(file: string) {
  try {
    // Node's own loader does not say why it could not read one.
    readFileSync(file)
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return
    throw startupProblem(`The settings in ${resolve(file)} cannot be read (${errorCode(error)}).`)
  }
  process.loadEnvFile(file)
}
