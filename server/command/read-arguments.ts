import { parseArgs } from 'node:util'
import { version } from '@/package.json'
import { startupProblem } from '../platform/startup-problem'
import { COMMANDS } from './commands'

const NAME_WIDTH = 26

function describe(only?: string) {
  return [...COMMANDS]
    .filter(([name]) => only === undefined || name === only)
    .flatMap(([name, { argument = '', summary, flags = {} }]) => [
      `  ${name} ${argument}`.padEnd(NAME_WIDTH) + summary,
      ...Object.entries(flags).map(([flag, meaning]) => `      --${flag}`.padEnd(NAME_WIDTH) + meaning),
    ])
    .join('\n')
}

const usage = (only?: string) => `Usage: kitaroo ${only ?? '<command>'}

${describe(only)}${only ? '' : `\n${'  --version'.padEnd(NAME_WIDTH)}Print the version`}

Settings come from the environment, or from a .env file in the current folder.
The embedded database allows one process, so stop the server before running another command on it.`

function refuseOtherOptions(given: Record<string, unknown>, known: string[]) {
  if (Object.entries(given).every(([flag, value]) => known.includes(flag) && value === true)) return
  throw startupProblem('That option is not known; `kitaroo --help` lists the ones that are.')
}

/** Gives the help to print, or the command to run. */
export function readArguments(args: string[]) {
  const { values, positionals } = parseArgs({ args, strict: false })
  const [name, argument, ...extra] = positionals
  const flags = new Set(Object.keys(values))
  if (name === undefined) {
    if (flags.has('version')) return { help: version }
    refuseOtherOptions(values, ['help', 'h'])
    return { help: usage() }
  }
  if (name === 'help') return { help: usage(COMMANDS.has(argument ?? '') ? argument : undefined) }

  const command = COMMANDS.get(name)
  if (!command) throw startupProblem(`There is no command "${name}"; \`kitaroo --help\` lists them.`)
  if (flags.has('help') || flags.has('h')) return { help: usage(name) }
  refuseOtherOptions(values, Object.keys(command.flags ?? {}))

  const isMissing = argument === undefined && command.argument?.startsWith('<')
  if (isMissing || extra.length > 0 || (argument !== undefined && !command.argument)) {
    throw startupProblem(`Usage: kitaroo ${name} ${command.argument ?? ''}`.trimEnd())
  }
  return { name, command, argument, flags }
}
