#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { stopWithNpm } from './command/stop-with-npm'
import { readConfig } from './platform/config/read-config'
import { isStartupProblem, startupProblem } from './platform/startup-problem'

const USAGE = `Usage: kitaroo <command>

Commands:
  start    Migrate the database, seed the demo and serve the site
           --dev  compile pages on demand, from a checkout

Settings come from the environment, or from a .env file in the current folder.`

// The bundle is dist/cli.js, wherever the package is installed.
const packageRoot = fileURLToPath(new URL('..', import.meta.url))

function readArguments() {
  const options = { help: { type: 'boolean', short: 'h' }, dev: { type: 'boolean' } } as const
  try {
    return parseArgs({ options, allowPositionals: true })
  } catch {
    throw startupProblem('That option is not known; `kitaroo --help` lists the ones that are.')
  }
}

async function main() {
  const { values, positionals } = readArguments()
  const command = positionals.join(' ')
  if (values.help || command === '') return console.log(USAGE)
  if (command !== 'start')
    throw startupProblem(`There is no command "${command}"; \`kitaroo --help\` lists them.`)

  if (existsSync('.env')) process.loadEnvFile('.env')
  const config = readConfig(process.env)
  const isDev = values.dev ?? false

  stopWithNpm()

  // React and Next read these as they load, so they are set before either is imported.
  Object.assign(process.env, { NODE_ENV: isDev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' })
  const { start } = await import('./command/start')
  await start({ config, packageRoot, isDev })
}

main().catch((error: unknown) => {
  console.error(isStartupProblem(error) ? error.message : error)
  process.exit(1)
})
