import Cookies from 'js-cookie'
import { vi } from 'vitest'

/** Undoes what a test of logging in leaves behind. */
export function forgetBrowser() {
  for (const name of Object.keys(Cookies.get())) Cookies.remove(name)
  history.replaceState(null, '', '/')
  vi.clearAllMocks()
  vi.useRealTimers()
}
