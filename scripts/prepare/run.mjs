import { spawnSync } from 'node:child_process'

/**
 * Runs Node on a script and stops everything if it fails. Its output goes to standard error,
 * because `npm pack` prints the tarball's name on standard output and callers read it there.
 * @param {string} doing
 * @param {string[]} nodeArguments
 */
export function runNode(doing, nodeArguments) {
  const startedAt = Date.now()
  console.error(`${doing}…`)
  const { status } = spawnSync(process.execPath, nodeArguments, {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  })
  if (status !== 0) {
    console.error(`${doing} failed; the cause is above.`)
    process.exit(status ?? 1)
  }
  console.error(`  done in ${Math.ceil((Date.now() - startedAt) / 1000)} s`)
}
