// Installs Kitaroo outside the checkout and runs the main job: `npm run test:installation [-- command…]`.
// The command, if there is one, also runs against each, with the site's address as its last argument.
// The tarball holds the working tree, and the git URL the last commit. ONLY=tarball or ONLY=git tries one.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { freePort } from './cluster/free-port'
import { exitOnSignals, launch, runToEnd } from './cluster/processes'
import { runMainJob } from './main-job/run-main-job'
import { fingerprint } from './prepare/fingerprint.mjs'

exitOnSignals()
const extraCheck = process.argv.slice(2)
const scratch = await mkdtemp(join(tmpdir(), 'kitaroo-installation-'))

async function pack() {
  await runToEnd(['npm', 'pack', '--loglevel=error', '--pack-destination', scratch])
  return join(scratch, (await readdir(scratch)).find((name) => name.endsWith('.tgz')) ?? '')
}

const SOURCES = { tarball: pack, git: () => Promise.resolve(`git+${pathToFileURL(process.cwd()).href}`) }

async function prove(cwd: string) {
  const port = String(await freePort())
  // Nothing of the developer's settings, and no PATH into the checkout's node_modules.
  const PATH = process.env.PATH?.replaceAll(process.cwd(), cwd)
  const env = {
    PATH,
    HOME: process.env.HOME,
    NODE_ENV: 'production',
    PORT: port,
    MAP_TILE_URL: 'off',
  } as const
  const kitaroo = ['--no', '--no-update-notifier', '--', 'kitaroo']
  const url = `http://127.0.0.1:${port}`

  async function whileRunning<Result>(work: () => Promise<Result>) {
    const site = launch('npx', [...kitaroo, 'start'], { cwd, env })
    await site.until(() => site.printed.stdout.includes('is running at'))
    return work().finally(site.stop)
  }

  const installed = () => fingerprint([join(cwd, 'node_modules/kitaroo')])
  const asInstalled = installed()
  const check = await whileRunning(async () => {
    const isStillThere = await runMainJob(url)
    if (extraCheck.length > 0) await runToEnd([...extraCheck, url])
    return isStillThere
  })
  assert.ok(existsSync(join(cwd, '.data/database')), 'There is no database in .data.')
  assert.equal(installed(), asInstalled, 'Running the site changed files in node_modules/kitaroo.')

  await runToEnd(['npx', ...kitaroo, 'backup', 'backup.tar.gz'], { cwd, env })
  await rm(join(cwd, '.data'), { recursive: true })
  await runToEnd(['npx', ...kitaroo, 'restore', 'backup.tar.gz'], { cwd, env })
  await whileRunning(check)
}

try {
  for (const [name, source] of Object.entries(SOURCES)) {
    if ((process.env.ONLY ?? name) !== name) continue
    const cwd = join(scratch, name)
    await mkdir(cwd)
    await writeFile(join(cwd, 'package.json'), '{ "private": true }')
    console.log(`\nInstalling from the ${name}…`)
    await runToEnd(
      ['npm', 'install', '--prefix', cwd, '--no-audit', '--no-fund', '--loglevel=error', await source()],
      { cwd },
    )
    await prove(cwd)
    console.log(`From the ${name}, the main job holds, and again after a backup and a restore.`)
  }
} finally {
  await rm(scratch, { recursive: true, force: true })
}
