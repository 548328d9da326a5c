import { expect } from '@playwright/test'

const MOST_PRESSES = 150

/** Presses `key` until `target` has the focus. */
export async function moveTo(target, key = 'Tab') {
  const control = await target.elementHandle()
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await control.evaluate((element) => element.matches(':focus-visible'))) return
    await target.page().keyboard.press(key)
  }
  throw new Error(`${key} never reached ${target}`)
}

export async function activate(target, key = 'Enter') {
  await expect(target).toBeEnabled()
  await moveTo(target)
  await target.page().keyboard.press(key)
}

export async function typeInto(target, text) {
  await moveTo(target)
  await target.page().keyboard.type(text)
}
