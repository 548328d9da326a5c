import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fingerprint } from './fingerprint.mjs'
import { runNode } from './run.mjs'

/** @typedef {{ name: string, doing: string, script: string, inputs: string[], output: string }} Step */

const STAMPS = 'dist/stamps'

/** @type {Step} */
const suburbs = {
  name: 'suburbs',
  doing: 'Deriving the suburb table',
  script: 'scripts/derive-suburbs.ts',
  inputs: [
    'scripts/derive-suburbs-rules.ts',
    'lib/places/distance.ts',
    'lib/text',
    'server/places/fold-place-name.ts',
  ],
  output: 'dist/data/suburbs.json',
}

/** @type {Step} */
const gear = {
  name: 'gear',
  doing: 'Deriving brands and models',
  script: 'scripts/derive-gear.ts',
  inputs: ['scripts/derive-gear-brands.ts'],
  output: 'dist/data/gear.json',
}

/** @type {Step} */
const outline = {
  name: 'outline',
  doing: 'Deriving the outline of Australia',
  script: 'scripts/derive-outline.ts',
  inputs: [],
  output: 'public/generated/australia.json',
}

/** @type {Step} */
const icons = {
  name: 'icons',
  doing: 'Collecting icons',
  script: 'scripts/build-icons.ts',
  inputs: ['components/ui/icon-names.ts', 'server/listings/starter-categories.ts'],
  output: 'public/generated/icons.svg',
}

/** @type {Step} */
const socialPicture = {
  name: 'social-picture',
  doing: 'Drawing the picture for shared links',
  script: 'scripts/draw-social-picture.ts',
  inputs: ['public/icon.svg', 'lib/site/brand.ts', 'server/demo/pictures'],
  output: 'public/generated/social.jpg',
}

/** @type {Step} */
const command = {
  name: 'command',
  doing: 'Bundling the kitaroo command',
  script: 'scripts/bundle-command.ts',
  inputs: ['lib', 'server'],
  output: 'dist/cli.js',
}

/** @type {Step} */
const site = {
  name: 'site',
  doing: 'Building the site',
  script: 'scripts/build-site.ts',
  inputs: [
    ...['app', 'components', 'hooks', 'lib', 'server', 'stores', 'styles'],
    ...['middleware.ts', 'next.config.mjs', 'postcss.config.mjs', 'tailwind.config.ts'],
  ],
  output: '.next/BUILD_ID',
}

const beforeTheSite = [suburbs, gear, outline, icons, socialPicture, command]

export const GOALS = new Map([
  ['packages', []],
  ['test', beforeTheSite],
  ['dev', beforeTheSite],
  ['start', [...beforeTheSite, site]],
])

/** @param {Step} step */
export function buildUnlessCurrent({ name, doing, script, inputs, output }) {
  const stamp = `${STAMPS}/${name}`
  const current = fingerprint([script, 'package-lock.json', ...inputs])
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return

  rmSync(stamp, { force: true })
  runNode(doing, ['--import', import.meta.resolve('tsx'), script])
  mkdirSync(STAMPS, { recursive: true })
  writeFileSync(stamp, current)
}
