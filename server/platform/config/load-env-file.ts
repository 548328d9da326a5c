import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { decodeText } from '../decode-text'
import { errorCode } from '../error-code'
import { startupProblem } from '../startup-problem'

/** Adds the file's settings to the environment, if there is such a file. */
export function loadEnvFile(file: string) {
  try {
    // Node's own loader reads only UTF-8, and does not say why it could not read a file.
    const settings = parseEnv(decodeText(readFileSync(file)))
    for (const [name, value] of Object.entries(settings)) process.env[name] ??= value
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return
    throw startupProblem(`The settings in ${resolve(file)} cannot be read (${errorCode(error)}).`)
  }
}
