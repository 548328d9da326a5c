import { expect, it } from 'vitest'
import tokens from '@/tailwind.config'

const { screens, extend } = tokens.theme
const pixels = (rems) => parseFloat(rems) * 16

it('the layout changes at the agreed widths, and the desktop starts at 1024 px', () => {
  expect(Object.values(screens).map(pixels)).toEqual([414, 560, 768, 1024, 1200, 1360, 1440, 1600])
  expect(pixels(screens.lg)).toBe(1024)
})

it('bars, lists and popups have their agreed sizes', () => {
  const sizes = Object.entries(extend.spacing).map(([name, rems]) => [name, pixels(rems)])
  expect(Object.fromEntries(sizes)).toMatchObject({
    signboard: 56,
    'bottom-bar': 84,
    'search-results': 216,
    predictions: 260,
    'avatar-menu': 352,
    'popup-height': 652,
    'calendar-popup': 792,
    popup: 960,
  })
})
