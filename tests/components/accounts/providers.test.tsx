import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import Cookies from 'js-cookie'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { GoogleCallback } from '@/components/accounts/entry/google-pages'
import { LoginForm } from '@/components/accounts/entry/login-form'
import { SignUpSteps } from '@/components/accounts/entry/sign-up-steps'
import { AlertHost } from '@/components/shell/alert-host'
import { PopupHost } from '@/components/shell/popup-host'
import { standInEmail } from '@/lib/accounts/social-login'
import { googleLoginAddress } from '@/lib/browser/google-redirect'
import { loadPage } from '@/lib/browser/load-page'
import { forgetBrowser } from '../../support/forget-browser'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import '@/components/shell/open-popup'

vi.mock('@/lib/browser/load-page')
afterEach(() => {
  forgetBrowser()
  vi.unstubAllGlobals()
})

const LOGIN = { access_token: 'ours', profile: PROFILE }
const SERVER_ERROR = 'Server error. Oops... 👉👈'

const openLogin = (settings) =>
  renderApp(
    <>
      <LoginForm />
      <PopupHost />
      <AlertHost />
    </>,
    { path: '/login', settings },
  ).user

const button = (provider) => screen.getByRole('button', { name: `Continue with ${provider}` })
const script = (source) => [...document.querySelectorAll(`script[src*="${source}"]`)].at(-1)

it('says why the providers are off', () => {
  openLogin()
  expect(button('Google')).toBeDisabled()
  expect(button('Facebook')).toHaveAccessibleDescription(/off because this site has no keys/)
})

describe('Google', () => {
  const settings = { googleClientId: 'client' }

  it('trades the token from its popup for a login', async () => {
    const initTokenClient = vi.fn(({ callback }) => ({
      requestAccessToken: () => callback({ access_token: 'theirs' }),
    }))
    vi.stubGlobal('google', { accounts: { oauth2: { initTokenClient } } })
    const sent = answer('POST /api/login/google', LOGIN)
    const user = openLogin(settings)
    fireEvent.load(script('gsi/client'))
    await user.click(button('Google'))

    await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/'))
    expect(await screen.findByRole('dialog', { name: 'Logging you in' })).toBeVisible()
    expect(initTokenClient.mock.calls[0][0].scope.trim()).toBe('openid profile email')
    expect(sent).toEqual([{ access_token: 'theirs' }])
    expect(Cookies.get('userToken')).toBe('ours')
  })

  it('goes by redirect when its script is blocked', async () => {
    await openLogin(settings).click(button('Google'))
    expect(loadPage).toHaveBeenCalledWith('/google-auth')
  })

  it('takes a token at the callback only in the tab that asked, and clears it from the address', async () => {
    const sent = answer('POST /api/login/google', LOGIN)
    function comeBack(state) {
      history.replaceState(null, '', `/login/google#access_token=theirs&state=${state}`)
      return renderApp(<GoogleCallback />, { path: '/login/google', settings })
    }
    const forged = comeBack('forged')
    expect(await screen.findByRole('alert')).toHaveTextContent('not started in this tab')
    expect(sent).toEqual([])
    forged.unmount()

    comeBack(new URL(googleLoginAddress('client')).searchParams.get('state'))
    await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/'))
    expect(sent).toEqual([{ access_token: 'theirs' }])
    expect(location.hash).toBe('')
  })
})

describe('Facebook', () => {
  const settings = { facebook: { appId: '1', version: 'v25.0' } }

  it.each([
    [401, 'Not confirmed', 'Not confirmed'],
    [401, '', SERVER_ERROR],
    [500, 'Broken', SERVER_ERROR],
    [503, 'Down', 'Down'],
  ])('closes the loader after a %i saying "%s"', async (status, message, shown) => {
    const login = vi.fn((onAnswer) => onAnswer({ authResponse: { accessToken: 'theirs' } }))
    vi.stubGlobal('FB', { init: vi.fn(), login })
    refuse('POST /api/login/facebook', status, message)
    const user = openLogin(settings)
    await waitFor(() => expect(button('Facebook')).toBeEnabled())
    await user.click(button('Facebook'))

    expect(await screen.findByText(shown)).toBeVisible()
    expect(screen.queryByRole('dialog')).toBeNull()
    expect(login.mock.calls[0][1]).toEqual({ scope: 'email' })
  })

  it('reports a script that is blocked', async () => {
    const user = openLogin(settings)
    fireEvent.error(await waitFor(() => script('facebook.net') ?? Promise.reject()))
    await waitFor(() => expect(button('Facebook')).toBeEnabled())
    await user.click(button('Facebook'))
    expect(await screen.findByText(SERVER_ERROR)).toBeVisible()
  })

  it('is followed by a completion that has the name and asks for a missing address', () => {
    renderApp(<SignUpSteps />, { profile: { ...PROFILE, status: 0, email: standInEmail('x') } })
    expect(screen.getByLabelText('First name')).toHaveValue('Zoë')
    expect(screen.getByLabelText('E-mail')).toHaveValue('')
  })
})

describe('reCAPTCHA', () => {
  async function submit(user) {
    await user.type(screen.getByLabelText('E-mail'), 'z@example.com')
    await user.type(screen.getByLabelText('Password'), 'x{Enter}')
  }

  it('fetches a new token at each submit', async () => {
    let count = 0
    vi.stubGlobal('grecaptcha', {
      ready: (run) => run(),
      execute: async (_, { action }) => `${action}-${++count}`,
    })
    const sent = refuse('POST /api/login', 429, 'Too many attempts to log in. Try again in 7 minutes')
    const user = openLogin({ captcha: { key: 'key', version: 3 } })
    await act(async () => fireEvent.load(script('recaptcha')))
    await submit(user)
    expect(await screen.findByRole('alert')).toHaveTextContent('Try again in 7 minutes')
    await user.click(screen.getByRole('button', { name: 'Next' }))

    await waitFor(() => expect(sent.map((body) => body.captcha_token)).toEqual(['login-1', 'login-2']))
  })

  it.each([
    [{ key: '', version: 3 }, 'No key provided'],
    [{ key: 'key' }, 'No version provided'],
    [{ key: 'key', version: 3 }, 'Failed to load script'],
  ])('with %o and no script says "%s"', async (captcha, message) => {
    const user = openLogin({ captcha })
    if (captcha.key) fireEvent.error(script('recaptcha'))
    await submit(user)
    expect(await screen.findByRole('alert')).toHaveTextContent(message)
  })
})
