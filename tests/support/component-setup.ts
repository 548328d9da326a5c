import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterAll, afterEach, beforeEach, vi } from 'vitest'
import { forgetBrowser } from './forget-browser'
import { holdMocksToContracts } from './hold-to-contracts'
import { LISTING_FORM_ANSWERS } from './listing-form-answers'
import { guardNetwork, network } from './network'

guardNetwork()
holdMocksToContracts()

// The default of one second is a race: a file's first fetch and first query by role can take two on a busy machine.
configure({ asyncUtilTimeout: 15_000 })

// jsdom lays nothing out, so it has no scrolling, and nothing comes into view or changes size.
Element.prototype.scrollIntoView = () => {}
globalThis.IntersectionObserver = globalThis.ResizeObserver = class {
  observe = () => {}
  unobserve = () => {}
  disconnect = () => {}
}

beforeEach(() => network.use(...LISTING_FORM_ANSWERS))

afterEach(() => {
  cleanup()
  localStorage.clear()
  sessionStorage.clear()
})

// Files share a window.
afterAll(() => {
  forgetBrowser()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})
