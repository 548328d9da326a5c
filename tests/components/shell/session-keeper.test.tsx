import { fireEvent, screen, waitFor } from '@testing-library/react'
import Cookies from 'js-cookie'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { SessionKeeper } from '@/components/shell/session-keeper'
import { useApi, useProfile } from '@/hooks/ui/app-context'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { loadPage } from '@/lib/browser/load-page'
import { createLoginCookies } from '@/lib/browser/login-cookies'
import { readStoredProfile, storeProfile } from '@/lib/browser/stored-profile'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { forgetBrowser } from '@/tests/support/forget-browser'
import { answer, PROFILE, refuse, renderApp } from '@/tests/support/render-app'

vi.mock('@/lib/browser/load-page')
afterEach(forgetBrowser)

const PERTH = '-31.95|115.86|Perth'

function Page({ profile }) {
  const api = useApi()
  return (
    <>
      <SessionKeeper profile={profile} />
      <h1>{useProfile()?.name ?? 'Visitor'}</h1>
      <button onClick={() => api('GET /api/cart').catch(() => undefined)}>Call</button>
    </>
  )
}

function open(profile, path = '/') {
  history.replaceState(null, '', path)
  return renderApp(<Page profile={profile} />, { profile, path })
}

function logIn(isRemembered = true) {
  const cookies = createLoginCookies(null)
  cookies.save({ access_token: 'token', profile: PROFILE }, isRemembered)
  return cookies
}

const pass = (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS)

describe('the session', () => {
  it('follows the server’s profile into the status cookie and obscured storage', async () => {
    logIn()
    const { rerender } = open(PROFILE)
    rerender(<Page profile={{ ...PROFILE, name: 'Zoë T.', status: 1 }} />)

    expect(screen.getByRole('heading')).toHaveTextContent('Zoë T.')
    expect(Cookies.get('userStatus')).toBe('1')
    await waitFor(() => expect(readStoredProfile()?.name).toBe('Zoë T.'))
    expect(localStorage.getItem('userData')).not.toContain(PROFILE.email)
  })

  it('clears a cookie that the server no longer knows, and stays on the page', async () => {
    logIn()
    storeProfile(PROFILE)
    refuse('GET /api/settings/profile', 401, 'Log in')
    open(null)

    await waitFor(() => expect(Cookies.get()).toEqual({}))
    expect({ ...localStorage }).toEqual({ loginEnded: 'refused' })
    expect(loadPage).not.toHaveBeenCalled()
  })

  it('leaves a protected page when the cookie is gone, remembering the way back', () => {
    open(PROFILE, '/rentals/all?page=2')
    expect(loadPage).toHaveBeenCalledWith('/login')
    expect(Cookies.get()).toEqual({ redirectAfterLogin: '/rentals/all?page=2' })
  })

  it.each([
    ['a refusal leaves a public page', '/about', true, [['/login']]],
    ['a timeout stays on a public page', '/contact', false, []],
    ['a refusal stays on the password reset', '/reset-password', true, []],
  ])('resets the location when a login ends, and %s', async (_, path, isRemembered, loads) => {
    logIn(isRemembered)
    storeProfile(PROFILE)
    Cookies.set(COOKIES.location, PERTH)
    refuse('GET /api/cart', 401, 'Log in')
    refuse('GET /api/settings/profile', 401, 'Log in')
    const { user } = open(PROFILE, path)
    if (!isRemembered) Cookies.remove(COOKIES.token)
    await user.click(screen.getByRole('button', { name: 'Call' }))

    await screen.findByRole('heading', { name: 'Visitor' })
    expect(vi.mocked(loadPage).mock.calls).toEqual(loads)
    expect(Cookies.get(COOKIES.location)).toBeUndefined()
  })

  it('resets the location of a login that lapsed before the page loaded, but not a visitor’s', () => {
    Cookies.set(COOKIES.location, PERTH)
    expect(open(null).router.refresh).not.toHaveBeenCalled()
    expect(Cookies.get(COOKIES.location)).toBe(PERTH)

    storeProfile(PROFILE)
    expect(open(null).router.refresh).toHaveBeenCalledOnce()
    expect(Cookies.get(COOKIES.location)).toBeUndefined()
  })

  it('follows a logout in another tab', () => {
    const otherTab = logIn()
    open(PROFILE)
    otherTab.clear()
    fireEvent(window, new StorageEvent('storage', { key: 'userData' }))
    expect(loadPage).toHaveBeenCalledWith('/login')
  })
})

describe('a login’s life', () => {
  it('is 30 days when remembered', () => {
    logIn()
    pass(30 * 24 * 60 - 1)
    expect(Cookies.get('userToken')).toBe('token')
    pass(2)
    expect(Cookies.get()).toEqual({})
  })

  it('is otherwise ten minutes from the last keystroke, on the server too', async () => {
    logIn(false)
    const pings = answer('GET /api/settings/profile', PROFILE)
    open(PROFILE)
    await waitFor(() => expect(readStoredProfile()).toEqual(PROFILE))
    pass(9)
    fireEvent.keyDown(document.body)
    await waitFor(() => expect(pings).toHaveLength(1))

    pass(9)
    expect(Cookies.get('userToken')).toBe('token')
    pass(2)
    expect(Cookies.get()).toEqual({})
  })

  it('is not stretched by a page polling while nobody is there', () => {
    const cookies = logIn(false)
    pass(9)
    expect(cookies.tokenForRequest()).toBe('token')
    pass(2)
    expect(cookies.token()).toBeUndefined()
  })
})
