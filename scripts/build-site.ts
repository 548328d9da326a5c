import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesAt } from './prepare/fingerprint.mjs'

const ALIASES = '.next/node_modules'

function aliasesIn(folder: string): string[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder).flatMap((name) =>
    name.startsWith('@') ? aliasesIn(join(folder, name)).map((inner) => `${name}/${inner}`) : [name],
  )
}

/**
 * Turbopack imports an external package as `sharp-<hash>`, through a symlink that `npm pack` drops.
 * Putting the real names back lets the build run from wherever the package is installed.
 */
function restorePackageNames() {
  const aliases = aliasesIn(ALIASES)
  for (const file of filesAt('.next/server').filter((path) => path.endsWith('.js'))) {
    const built = readFileSync(file, 'utf8')
    const restored = aliases.reduce(
      (code, alias) => code.replaceAll(alias, alias.replace(/-[\da-f]+$/, '')),
      built,
    )
    if (restored !== built) writeFileSync(file, restored)
  }
  rmSync(ALIASES, { recursive: true, force: true })
}

const { status } = spawnSync(process.execPath, ['node_modules/next/dist/bin/next', 'build'], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'production' },
})
if (status !== 0) process.exit(status ?? 1)
restorePackageNames()
