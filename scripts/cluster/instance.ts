import { tmpdir } from 'node:os'
import { fileURLToPath } from 'node:url'
import { freePort } from './free-port'
import { launch } from './processes'

const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

export type Settings = Record<string, string | undefined>

/** Runs the built command with these settings alone, away from the developer's own environment and .env. */
export const runCommand = (commandArguments: string[], settings: Settings = {}) =>
  launch(process.execPath, [COMMAND, ...commandArguments], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, NODE_ENV: 'production', MAP_TILE_URL: 'off', ...settings },
  })

/** Starts the production build and waits until it says that it is running. */
export async function startInstance(settings: Settings, flags: string[] = []) {
  const port = settings.PORT ?? String(await freePort())
  const running = runCommand(['start', ...flags], { ...settings, PORT: port })
  await running.until(() => running.printed.stdout.includes('is running at'))
  return { ...running, url: `http://127.0.0.1:${port}` }
}

export async function startWorker(settings: Settings) {
  const running = runCommand(['worker'], settings)
  await running.until(() => running.printed.stdout.includes('is running'))
  return running
}
