import '@testing-library/jest-dom/vitest'
import { cleanup } from '@testing-library/react'
import { afterEach, beforeEach } from 'vitest'
import { LISTING_FORM_ANSWERS } from './listing-form-answers'
import { guardNetwork, network } from './network'

guardNetwork()

// jsdom lays nothing out, so it has no scrolling.
Element.prototype.scrollIntoView = () => {}

beforeEach(() => network.use(...LISTING_FORM_ANSWERS))

afterEach(() => {
  cleanup()
  localStorage.clear()
  sessionStorage.clear()
})
