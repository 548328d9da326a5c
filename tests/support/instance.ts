import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { fileURLToPath } from 'node:url'

const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Runs the built command with these settings alone, away from the developer's own environment and .env. */
export function runCommand(commandArguments, settings = {}) {
  const child = spawn(process.execPath, [COMMAND, ...commandArguments], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, MAP_TILE_URL: 'off', ...settings },
  })
  const printed = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk) => (printed.stdout += chunk))
  child.stderr.on('data', (chunk) => (printed.stderr += chunk))
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }))
  return { child, printed, ended }
}

/** Starts the production build and waits until it says that it is running. */
export async function startInstance(settings) {
  const port = settings.PORT ?? (await freePort())
  const limits = { RATE_LIMITS: settings.APP_MODE === 'live' ? 'on' : 'off' }
  const { child, printed, ended } = runCommand(['start'], { ...limits, ...settings, PORT: port })

  await new Promise((resolve, reject) => {
    child.stdout.on('data', () => printed.stdout.includes('is running at') && resolve())
    ended.then(({ stdout, stderr }) => reject(new Error(`The site did not start:\n${stdout}${stderr}`)))
  })
  return {
    url: `http://127.0.0.1:${port}`,
    printed,
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return ended
    },
  }
}
