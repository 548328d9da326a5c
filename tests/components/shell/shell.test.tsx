import { screen, waitFor, within } from '@testing-library/react'
import Cookies from 'js-cookie'
import { PathnameContext } from 'next/dist/shared/lib/hooks-client-context.shared-runtime'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { AlertHost } from '@/components/shell/alert-host'
import { Header } from '@/components/shell/header/header'
import { BottomBar } from '@/components/shell/navigation/bottom-bar'
import { PopupHost } from '@/components/shell/popup-host'
import { useShowAlert } from '@/hooks/ui/app-context'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { loadPage } from '@/lib/browser/load-page'
import { TOP_CITIES } from '@/lib/search/top-cities'
import { forgetBrowser } from '@/tests/support/forget-browser'
import { answer, PROFILE, refuse, renderApp } from '@/tests/support/render-app'
import { cartGroup } from '../../support/rental-fixtures'
import '@/components/shell/navigation/account-popover'
import '@/components/shell/open-popup'

vi.mock('@/lib/browser/load-page')
afterEach(forgetBrowser)

const COUNTS = { accepted: 1, pending: 4, messages: 3, chat_ids: [{ chat_id: 7, messages: 3 }] }

function renderHeader() {
  answer('GET /api/cart', [cartGroup(), cartGroup({ id: crypto.randomUUID() })])
  answer('GET /api/settings/notification/count', COUNTS)
  return renderApp(<Header place={TOP_CITIES[0]} />, { profile: PROFILE })
}

describe('the header', () => {
  it('counts cart groups, unread messages, rentals and lendings', async () => {
    const { user } = renderHeader()
    await screen.findByRole('link', { name: 'Cart 2' })
    await screen.findByRole('link', { name: /^Messages 3/ })

    await user.click(screen.getByRole('button', { name: 'Account menu' }))
    await screen.findByRole('link', { name: /^Rentals 1/ })
    expect(
      within(screen.getByRole('list', { name: 'Owner' })).getByRole('link', { name: /^Lendings 4/ }),
    ).toBeVisible()
  })

  it('says nothing when the counts cannot be fetched', async () => {
    answer('GET /api/cart', [cartGroup()])
    const asked = refuse('GET /api/settings/notification/count', 500, 'Down')
    renderApp(
      <>
        <Header place={TOP_CITIES[0]} />
        <AlertHost />
      </>,
      { profile: PROFILE },
    )
    await screen.findByRole('link', { name: 'Cart 1' })
    await waitFor(() => expect(asked).toHaveLength(1))
    expect(screen.getByRole('link', { name: 'Messages' })).toBeVisible()
    expect(screen.queryByRole('alert')).toBeNull()
  })

  it('closes the menu on Escape and returns the focus', async () => {
    const { user } = renderHeader()
    await user.click(screen.getByRole('button', { name: 'Account menu' }))
    await screen.findByRole('link', { name: 'Settings' })
    await user.keyboard('{Tab}{Escape}')

    expect(screen.queryByRole('link', { name: 'Settings' })).toBeNull()
    expect(screen.getByRole('button', { name: 'Account menu' })).toHaveFocus()
  })

  it('logs out even when the server fails', async () => {
    Cookies.set('userToken', 'token')
    Cookies.set('userStatus', '2')
    Cookies.set(COOKIES.location, '-31.95|115.86|Perth')
    refuse('POST /api/logout', 500, 'Down')
    const { user } = renderHeader()
    await user.click(screen.getByRole('button', { name: 'Account menu' }))
    await user.click(await screen.findByRole('button', { name: 'Log out' }))

    await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/login'))
    expect(Cookies.get()).toEqual({})
  })
})

describe('the bottom bar', () => {
  it('opens the login popup from a visitor’s Profile', async () => {
    const { user } = renderApp(
      <>
        <BottomBar />
        <PopupHost />
      </>,
    )
    await user.click(screen.getByRole('button', { name: 'Profile' }))
    expect(await screen.findByRole('dialog', { name: 'Log in' })).toBeVisible()
  })

  it('toggles a member’s menu, and marks the current page', async () => {
    const { user } = renderApp(<BottomBar />, { profile: PROFILE, path: '/cart' })
    expect(screen.getByRole('link', { current: 'page' })).toHaveAccessibleName('Cart')

    await user.click(screen.getByRole('button', { name: 'Profile' }))
    await screen.findByRole('button', { name: 'Log out' })
    const hrefOf = (name) => screen.getByRole('link', { name }).getAttribute('href')
    expect(['Profile', 'Community Rules', 'Terms of Service'].map(hrefOf)).toEqual([
      '/profile',
      '/community-rules',
      '/terms-of-service',
    ])
    await user.click(screen.getByRole('button', { name: 'Profile' }))
    expect(screen.queryByRole('button', { name: 'Log out' })).toBeNull()
  })

  it('closes a member’s menu when the route changes', async () => {
    const barAt = (path) => (
      <PathnameContext value={path}>
        <BottomBar />
      </PathnameContext>
    )
    const { user, rerender } = renderApp(barAt('/cart'), { profile: PROFILE })
    await user.click(screen.getByRole('button', { name: 'Profile' }))
    await screen.findByRole('button', { name: 'Log out' })
    rerender(barAt('/search'))
    expect(screen.queryByRole('button', { name: 'Log out' })).toBeNull()
  })
})

describe('an alert', () => {
  it('breaks at <br>, keeps other markup as text, and can be dismissed', async () => {
    function Trigger() {
      const showAlert = useShowAlert()
      return <button onClick={() => showAlert({ type: 'error', text: 'One <br><img src=x>' })}>Show</button>
    }
    const { user } = renderApp(
      <>
        <Trigger />
        <AlertHost />
      </>,
    )
    await user.click(screen.getByRole('button', { name: 'Show' }))
    expect(screen.getByRole('alert').textContent).toBe('One\n<img src=x>')

    await user.click(screen.getByRole('button', { name: 'Dismiss' }))
    expect(screen.queryByRole('alert')).toBeNull()
  })
})
