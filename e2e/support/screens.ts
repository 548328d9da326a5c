import { expect } from '@playwright/test'
import { callApi } from './fixtures'

export const button = (scope, name) => scope.getByRole('button', { name, exact: true })

export const field = (scope, label) => scope.getByLabel(label, { exact: true })

/** A click or keystroke before React has taken the page over would be lost. */
export const hydrated = (page) =>
  page.waitForFunction(() => {
    const controls = [...document.querySelectorAll('button, input')]
    return controls.every((control) => Object.keys(control).some((key) => key.startsWith('__reactProps')))
  })

export async function open(page, path) {
  await page.goto(path)
  await hydrated(page)
}

export async function pickSuburb(page, label, name) {
  await page.getByRole('combobox', { name: label }).fill(name)
  await page.getByRole('option', { name }).first().click()
}

/** `day` is YYYY-MM-DD, in this month or a later one. */
export async function pickDay(scope, day) {
  const cell = scope.locator(`[data-day="${day}"]:visible`)
  await scope.locator('[data-day]:visible').first().waitFor()
  while ((await cell.count()) === 0) await scope.getByRole('button', { name: 'Next month' }).click()
  await cell.click()
}

export async function codeSentTo(page, address) {
  const latest = async () =>
    (await callApi(page, `GET /api/demo/inbox?to=${encodeURIComponent(address)}`))[0]?.code
  await expect.poll(latest).toMatch(/^\d{6}$/)
  return latest()
}

/** Saves a picture of the page for a person to look at, when SHOTS names a folder. */
export async function snapshot(page, name, { fullPage = true } = {}) {
  const { SHOTS: folder } = process.env
  if (!folder) return
  const path = `${folder}/${name}-${page.viewportSize().width}.png`
  // A picture below the fold is otherwise still its blurred placeholder.
  await page
    .locator('img:visible')
    .evaluateAll((images) =>
      Promise.allSettled(images.map((image) => Object.assign(image, { loading: 'eager' }).decode())),
    )
  // Hiding the caret would edit the page's inputs, which React reports as a hydration fault.
  await page.screenshot({ path, fullPage, caret: 'initial', animations: 'disabled' })
}
