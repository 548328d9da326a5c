import { act, fireEvent, render, renderHook, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import SearchSuggestions from '@/components/shell/header/search-suggestions'
import { AppLink } from '@/components/ui/app-link'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'
import { useSuburbPredictions } from '@/hooks/places/use-suburb-predictions'
import { useHidingHeader } from '@/hooks/shell/use-hiding-header'
import { useDelayedLoading } from '@/hooks/ui/use-delayed-loading'
import { createAlertsStore } from '@/stores/alerts'
import { renderApp } from '../../support/render-app'

beforeEach(() => vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

function expectChangeAfter(milliseconds, read) {
  const before = read()
  act(() => vi.advanceTimersByTime(milliseconds - 1))
  expect(read()).toBe(before)
  act(() => vi.advanceTimersByTime(1))
  expect(read()).not.toBe(before)
}

it.each([
  [undefined, 5000],
  [6000, 6000],
])('an alert is a success by default, and with a timer of %s goes after %i ms', (timer, milliseconds) => {
  const store = createAlertsStore()
  store.getState().showAlert({ text: 'Deleted!', timer })
  expect(store.getState().alerts).toMatchObject([{ type: 'success' }])
  expectChangeAfter(milliseconds, () => store.getState().alerts.length)
})

it('a loader shows after 200 ms, and hides 150 ms after the loading stops', () => {
  const { result, rerender } = renderHook(useDelayedLoading, { initialProps: true })
  expectChangeAfter(200, () => result.current)
  rerender(false)
  expectChangeAfter(150, () => result.current)
})

function SuburbPredictions({ text }) {
  useSuburbPredictions(text)
}

it.each([
  ['listings', 200, SearchSuggestions],
  ['suburbs', 300, SuburbPredictions],
])('%s are searched for %i ms after the last keystroke', (_, milliseconds, Search) => {
  const send = vi.fn(() => new Promise(() => {}))
  vi.stubGlobal('fetch', send)
  const { rerender } = renderApp(<Search text="" />)
  rerender(<Search text="ca" />)
  act(() => vi.advanceTimersByTime(100))
  rerender(<Search text="car" />)
  expectChangeAfter(milliseconds, () => send.mock.calls.length)
})

it('the progress bar gives up on a navigation after five seconds', () => {
  renderApp(
    <AppLink href="/blog">
      Blog <NavigationProgress />
    </AppLink>,
  )
  const bar = () => screen.queryByRole('progressbar')
  fireEvent.click(screen.getByRole('link'))
  expectChangeAfter(200, bar)
  act(() => vi.advanceTimersByTime(4800))
  expectChangeAfter(150, bar)
})

it.each([
  [0, 72],
  [48, 120],
])('under a banner of %i px the header hides past %i px, until the page scrolls up', (height, threshold) => {
  const { container } = render(<aside data-banner />)
  Object.defineProperty(container.firstChild, 'offsetHeight', { value: height })
  renderHook(useHidingHeader)

  const isHiddenAt = (y) => {
    vi.stubGlobal('scrollY', y)
    fireEvent.scroll(window)
    return document.documentElement.hasAttribute('data-scrolling-down')
  }
  expect([threshold, threshold + 1, 900, 899].map(isHiddenAt)).toEqual([false, true, true, false])
})
