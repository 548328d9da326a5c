import { expect } from '@playwright/test'
import { button, open } from '../screens'

export const WIDTHS = { desktop: 1440, phone: 390, smallPhone: 360 }

const slugOf = (route) => route.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'home'

/** `route` as its folder under app/ spells it, without groups. */
const patternOf = (route) =>
  new RegExp(`^${route.replace(/\/\[\[.+?]]/, '(/.+)?').replace(/\[\w+]/g, '[^/]+')}$`)

/** Loads a page. `path` is a string, or a function of what the tour prepared. */
export const visit = (route, { name = slugOf(route), path = route, leadsTo, ...rest } = {}) => ({
  ...rest,
  name,
  route,
  async reach(page, props) {
    const address = typeof path === 'string' ? path : await path(props, page)
    expect(new URL(address, 'http://site').pathname).toMatch(patternOf(route))
    await open(page, address)
    // Otherwise a redirect to the login page would pass for the page itself.
    await page.waitForURL(leadsTo ?? (({ pathname }) => patternOf(route).test(pathname)))
  },
})

/** Does something to the page that the step before left, which must bring up the text or locator that it `shows`. */
export const change = (name, act, shows, rest = {}) => ({
  ...rest,
  name,
  shows,
  reach: typeof act === 'function' ? act : press(act),
})

/** Opens a dialog. `fromDialog` is for one whose button is in the dialog before it. */
export const popup = (name, act, rest = {}) =>
  change(name, act, (page) => page.getByRole('dialog', { name: rest.title }), { ...rest, isPopup: true })

export const press =
  (...names) =>
  async (page) => {
    for (const name of names) await button(page, name).first().click()
  }

export const follow = (name) => (page) => page.getByRole('link', { name }).first().click()

export const choose = (menu, item) => async (page) => {
  await press(menu)(page)
  await page.getByRole('menuitem', { name: item }).click()
}
