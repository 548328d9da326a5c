// Gets a checkout ready for a command, skipping whatever is already done: `node scripts/prepare.mjs <goal>`.
// It runs before anything is installed, so it and its modules use only Node itself.
import { installUnlessCurrent } from './prepare/install.mjs'
import { buildUnlessCurrent, GOALS } from './prepare/steps.mjs'

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Kitaroo needs Node 20.19 or newer, and this is ${process.versions.node}.`)
  process.exit(1)
}

const steps = GOALS.get(process.argv[2] ?? '')
if (!steps) {
  console.error(`Name one of these goals: ${[...GOALS.keys()].join(', ')}.`)
  process.exit(1)
}

// npm runs its `prepare` script at the end of an install, which must not start another.
if (process.env.npm_lifecycle_event !== 'prepare') installUnlessCurrent()
for (const step of steps) buildUnlessCurrent(step)
