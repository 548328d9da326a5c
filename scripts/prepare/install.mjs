import { existsSync, readFileSync } from 'node:fs'
import { runNode } from './run.mjs'

/** npm writes this record last, so an interrupted install has none. */
const INSTALLED = 'node_modules/.package-lock.json'

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages

function isInstalled() {
  if (!existsSync(INSTALLED)) return false
  const installed = packagesIn(INSTALLED)
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

export function installUnlessCurrent() {
  if (isInstalled()) return
  const npm = process.env.npm_execpath
  if (!npm) {
    console.error('Run this through npm, as `npm start`, so that it can install the packages.')
    process.exit(1)
  }
  // No dependency needs an install script, and skipping them also skips our own, which would build.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  runNode('Installing packages', [npm, 'ci', ...flags])
}
