#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { readArguments } from './command/read-arguments'
import { stopWithNpm } from './command/stop-with-npm'
import { loadEnvFile } from './platform/config/load-env-file'
import { readConfig } from './platform/config/read-config'
import { isDataDirectoryInUse } from './platform/database/lock-data-directory'
import { redact } from './platform/redact'
import { isStartupProblem, startupProblem } from './platform/startup-problem'

// The bundle is dist/cli.js, wherever the package is installed.
const packageRoot = fileURLToPath(new URL('..', import.meta.url))

async function main() {
  const asked = readArguments(process.argv.slice(2))
  if (asked.help !== undefined) return asked.help
  const { name, command, argument, flags } = asked

  loadEnvFile('.env')
  const config = readConfig(process.env)
  stopWithNpm()

  // React and Next read these as they load, so they are set before either is imported.
  const NODE_ENV = flags.has('dev') ? 'development' : 'production'
  Object.assign(process.env, { NODE_ENV, NEXT_TELEMETRY_DISABLED: '1' })

  return command.run({ config, packageRoot }, argument, flags).catch((error: unknown) => {
    if (name === 'start' || !isDataDirectoryInUse(error)) throw error
    throw startupProblem(
      `Stop the server before \`kitaroo ${name}\`: it is using the embedded database in ${config.dataDir}, which allows only one process.`,
    )
  })
}

function explain(error: unknown): string {
  if (isStartupProblem(error)) return error.message
  if (!(error instanceof Error)) return redact(String(error))
  return redact(error.stack ?? error.message) + (error.cause ? `\nCaused by ${explain(error.cause)}` : '')
}

main().then(
  (said) => said && console.log(said),
  (error: unknown) => process.stderr.write(`${explain(error)}\n`, () => process.exit(1)),
)
