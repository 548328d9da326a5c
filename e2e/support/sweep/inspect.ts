import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { hydrated, snapshot } from '../screens'
import { WIDTHS } from './steps'

const resize = (page, width) => page.setViewportSize({ width, height: width === WIDTHS.desktop ? 900 : 844 })

const painted = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
  })

/** Every default rule. No page has a frame, so axe can finish in the page, and is sent to each only once. */
export async function violationsOn(page) {
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], selectors: false })
    .analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}

/** A dialog scrolls apart from its page, so its panel and body are measured too. */
const sidewaysScroll = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, [role=dialog], [role=dialog] > div')]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ localName, scrollWidth }) => `<${localName}> scrolls sideways to ${scrollWidth} px`),
  )

async function reach(page, step, props) {
  const dialog = page.getByRole('dialog')
  if (!step.route && !step.fromDialog && (await dialog.isVisible())) {
    await page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'hidden' })
  }
  await resize(page, WIDTHS[step.only ?? step.from ?? 'desktop'])
  await step.reach(page, props)

  const { shows } = step
  const sign = typeof shows === 'function' ? shows(page) : shows && page.getByText(shows)
  await sign?.filter({ visible: true }).first().waitFor()
  if (!step.isBusy) await expect(page.locator('.animate-pulse:visible, .animate-spin:visible')).toHaveCount(0)
  await hydrated(page)
}

/** Reaches a step once, and gives what is wrong with it at each width. Layouts differ by CSS alone. */
export async function inspect(page, step, props, picture) {
  await reach(page, step, props)
  const problems = []
  for (const size of step.only ? [step.only] : ['desktop', 'phone']) {
    await resize(page, WIDTHS[size])
    await painted(page)
    problems.push(...(await violationsOn(page)).map((violation) => `at ${WIDTHS[size]} px, ${violation}`))
    await snapshot(page, picture, { fullPage: !step.isPopup && !step.only })
  }
  if (step.only === 'desktop') return problems
  await resize(page, WIDTHS.smallPhone)
  await painted(page)
  return [...problems, ...(await sidewaysScroll(page))]
}
