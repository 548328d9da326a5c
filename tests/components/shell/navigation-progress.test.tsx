import { act, fireEvent, screen } from '@testing-library/react'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import PrintLayout from '@/app/(print)/layout'
import WizardLayout from '@/app/(wizard)/layout'
import { ConsoleFrame } from '@/components/admin/console-frame'
import { CloseButton } from '@/components/listings/wizard/draft-controls'
import { SearchForm } from '@/components/search/search-form'
import { ButtonLink } from '@/components/ui/button-link'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'
import { forgetBrowser } from '@/tests/support/forget-browser'
import { renderApp } from '@/tests/support/render-app'

beforeEach(() => vi.useFakeTimers())
afterEach(forgetBrowser)

function open(path, page) {
  history.replaceState(null, '', path)
  renderApp(page, { path })
}

function showsBarAfterClicking(name) {
  fireEvent.click(screen.queryByText(name) ?? screen.getByLabelText(name))
  act(() => vi.advanceTimersByTime(200))
  return screen.queryByRole('progressbar', { name: 'Loading the page' }) !== null
}

it('shows in the wizard, for a button that leaves the page', () => {
  open(
    '/add-new/equipment/step-2',
    <WizardLayout>
      <CloseButton />
    </WizardLayout>,
  )
  expect(showsBarAfterClicking('Close')).toBe(true)
})

it('shows on a page for printing', () => {
  open(
    '/rentals/1/receipt',
    <PrintLayout>
      <ButtonLink href="/rentals">Back</ButtonLink>
    </PrintLayout>,
  )
  expect(showsBarAfterClicking('Back')).toBe(true)
})

it('shows in the console', () => {
  open('/admin', <ConsoleFrame waiting={0} />)
  expect(showsBarAfterClicking('Back to the site')).toBe(true)
})

it.each([
  ['/search?name=canon', true],
  ['/search?name=sony+a7', false],
])('for a search sent from %s, whether it shows is %s', (path, isShown) => {
  open(
    path,
    <SearchForm>
      <input name="name" defaultValue="sony a7" />
      <input name="price_max" />
      <button>Search</button>
      <NavigationProgress />
    </SearchForm>,
  )
  expect(showsBarAfterClicking('Search')).toBe(isShown)
})

it.each([
  ['/about', true],
  ['/help#renting', false],
])('for a step through history from /help to %s, whether it shows is %s', (path, isShown) => {
  open('/help', <NavigationProgress />)
  history.replaceState(null, '', path)
  fireEvent.popState(window)
  act(() => vi.advanceTimersByTime(200))
  expect(screen.queryByRole('progressbar') !== null).toBe(isShown)
})

it('goes when a step through history returns to the page on show', () => {
  open('/help', <NavigationProgress />)
  for (const path of ['/about', '/help']) {
    history.replaceState(null, '', path)
    fireEvent.popState(window)
    act(() => vi.advanceTimersByTime(1000))
    expect(screen.queryByRole('progressbar') !== null).toBe(path === '/about')
  }
})

it('does not show for a form that stays on its page', () => {
  open(
    '/settings/account',
    <form onSubmit={(event) => event.preventDefault()}>
      <input name="first_name" defaultValue="Zoë" />
      <button>Save</button>
      <NavigationProgress />
    </form>,
  )
  expect(showsBarAfterClicking('Save')).toBe(false)
})
