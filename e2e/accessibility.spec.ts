import { readdir, readFile } from 'node:fs/promises'
import { inspect } from './support/sweep/inspect'
import { TOURS } from './support/sweep/tours'
import { expect, test as base } from './support/test'

// A worker fixture of its own gets this file new workers, whose sites no other test has moved the clock of.
const test = base.extend({
  untouchedDemo: [({ instance }, use) => use(instance), { scope: 'worker', auto: true }],
})

test.describe.configure({ mode: 'parallel' })
test.use({ contextOptions: { reducedMotion: 'reduce' } })

const STEPS = Object.values(TOURS).flatMap(({ steps }) => steps)

test('the tours visit every page, and open every popup that the store knows', async () => {
  const routes = (await readdir('app', { recursive: true }))
    .filter((file) => /(^|\/)page\.tsx$/.test(file))
    .map((file) => `/${file}`.replace(/\/\(\w+\)|\/page\.tsx$/g, '') || '/')
  expect(new Set(STEPS.flatMap(({ route }) => route ?? []))).toEqual(new Set(routes))

  const popups = (await readFile('stores/popups.ts', 'utf8')).match(/(?<=\{ name: ')[\w-]+/g)
  const opened = STEPS.filter(({ isPopup }) => isPopup).map(({ name }) => name)
  expect(popups.filter((name) => !opened.includes(name))).toEqual([])
})

for (const [tour, { prepare, steps, errors }] of Object.entries(TOURS)) {
  test(`${tour}: axe finds nothing at 1440 or 390 px, and nothing scrolls sideways at 360`, async ({
    page,
    faults,
  }) => {
    test.slow(steps.length > 10, 'Every step is inspected at three widths')
    if (errors) faults.expect(errors)
    const props = await prepare?.(page)
    for (const step of steps) {
      await test.step(step.name, async () => {
        expect.soft(await inspect(page, step, props, `${tour}-${step.name}`), step.name).toEqual([])
      })
    }
  })
}
