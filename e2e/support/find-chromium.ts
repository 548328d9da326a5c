import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

/** The shell is the same engine without a browser's windows, and runs the tests sooner. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
]

function giveUp(sentence: string): never {
  console.error(sentence)
  process.exit(1)
}

export function findChromium(): string {
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env
  if (chosen)
    return existsSync(chosen) ? chosen : giveUp(`CHROMIUM_PATH names ${chosen}, which does not exist.`)

  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
  return (
    [...onPath, chromium.executablePath()].find((path) => existsSync(path)) ??
    giveUp(
      'No Chromium was found: install one (`apt install chromium` or `npx playwright install chromium`), or set CHROMIUM_PATH to yours.',
    )
  )
}
