import { screen, waitFor } from '@testing-library/react'
import Cookies from 'js-cookie'
import { delay, http } from 'msw'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { EntrancePopup } from '@/components/accounts/entry/entrance-popup'
import { LoginForm } from '@/components/accounts/entry/login-form'
import { RegisterForm } from '@/components/accounts/entry/register-form'
import { RegisterSuccessPopup } from '@/components/accounts/entry/register-success-popup'
import { SignUpSteps } from '@/components/accounts/entry/sign-up-steps'
import { AlertHost } from '@/components/shell/alert-host'
import { PopupHost } from '@/components/shell/popup-host'
import { loadPage } from '@/lib/browser/load-page'
import { forgetBrowser } from '../../support/forget-browser'
import { network } from '../../support/network'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import '@/components/shell/open-popup'

vi.mock('@/lib/browser/load-page')
afterEach(forgetBrowser)

const LOGIN = { access_token: 'token', profile: PROFILE }
const NEWCOMER = { ...PROFILE, first_name: '', last_name: '', status: 0, is_email_verified: false }

async function submit(user, email = 'zoe@example.com', password = 'Aperture28') {
  await user.type(screen.getByLabelText('E-mail'), email)
  await user.type(screen.getByLabelText('Password'), `${password}{Enter}`)
}

describe('logging in', () => {
  it.each([
    ['/rentals/all?page=2', '/rentals/all?page=2'],
    ['//example.com', '/'],
  ])('takes the saved path %s to %s, once', async (saved, destination) => {
    Cookies.set('redirectAfterLogin', saved)
    const sent = answer('POST /api/login', LOGIN)
    await submit(renderApp(<LoginForm />, { path: '/login' }).user)

    await waitFor(() => expect(loadPage).toHaveBeenCalledWith(destination))
    expect(sent).toEqual([{ email: 'zoe@example.com', password: 'Aperture28', remember: true }])
    expect(Cookies.get()).toEqual({ userToken: 'token', userStatus: '2' })
  })

  it.each([
    [true, ['/demo']],
    [false, []],
  ])('with isDemo %s, leads to demo members at %j', (isDemo, paths) => {
    renderApp(<LoginForm />, { settings: { isDemo } })
    const links = screen.queryAllByRole('link', { name: 'Be a demo member' })
    expect(links.map((link) => link.getAttribute('href'))).toEqual(paths)
  })

  it('stays on the page from a popup', async () => {
    const sent = answer('POST /api/login', LOGIN)
    const { user, router } = renderApp(<EntrancePopup name="login" />, { path: '/equipment/sony-1' })
    await user.click(screen.getByRole('checkbox', { name: 'Stay signed in' }))
    await submit(user)

    await waitFor(() => expect(router.refresh).toHaveBeenCalled())
    expect(sent[0].remember).toBe(false)
    expect(loadPage).not.toHaveBeenCalled()
  })

  it('cannot be closed while loading', async () => {
    network.use(http.post('*/api/login', () => delay('infinite')))
    await submit(renderApp(<EntrancePopup name="login" />).user)
    await waitFor(() => expect(screen.getByRole('button', { name: 'Close' })).toBeDisabled())
  })

  it.each([
    [401, 'Wrong password', 'Wrong password'],
    [500, 'Broken', 'Server error. Oops... 👉👈'],
  ])('explains a %i and keeps what was typed', async (status, message, shown) => {
    refuse('POST /api/login', status, message)
    await submit(
      renderApp(
        <>
          <LoginForm />
          <AlertHost />
        </>,
      ).user,
    )
    expect(await screen.findByRole('alert')).toHaveTextContent(shown)
    expect(screen.getByLabelText('E-mail')).toHaveValue('zoe@example.com')
  })

  it('marks empty fields without a message', async () => {
    await renderApp(<LoginForm />).user.click(screen.getByRole('button', { name: 'Next' }))
    expect(screen.getByLabelText('E-mail')).toBeInvalid()
    expect(screen.getByLabelText('Password')).toBeInvalid()
    expect(screen.queryByRole('alert')).toBeNull()
  })
})

describe('signing up', () => {
  it('checks the address and the password', async () => {
    await submit(renderApp(<RegisterForm />).user, 'zoe@', 'short')
    expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'Email is not valid',
      'Must contain a number, upper case. Minimum length is 8 characters',
    ])
  })

  it('remembers the listing that the popup was opened on', async () => {
    const path = '/equipment/sony-1?start_date=2027-03-10'
    history.replaceState(null, '', path)
    answer('POST /api/register', { ...LOGIN, profile: NEWCOMER })
    await submit(renderApp(<RegisterForm />, { path }).user)

    await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/sign-up/completion'))
    expect(Cookies.get()).toEqual({ userToken: 'token', userStatus: '0', redirectAfterLogin: path })
  })

  it('sends a member who has already finished home, without a second welcome', () => {
    const { router } = renderApp(
      <>
        <SignUpSteps />
        <PopupHost />
      </>,
      { profile: PROFILE },
    )
    expect(router.replace).toHaveBeenCalledWith('/')
    expect(screen.queryByRole('heading')).toBeNull()
  })

  it('takes the code already sent after a reload, and then welcomes', async () => {
    const sent = answer('POST /api/verify/email', { profile: PROFILE })
    const { user, router } = renderApp(
      <>
        <SignUpSteps />
        <PopupHost />
      </>,
      { profile: { ...NEWCOMER, status: 1 } },
    )
    await user.click(screen.getByRole('button', { name: 'I have a code' }))
    await user.keyboard('123456{Enter}')

    expect(await screen.findByRole('dialog', { name: 'Account created' })).toBeVisible()
    expect(sent).toEqual([{ code: '123456' }])
    expect(router.replace).not.toHaveBeenCalled()
  })

  it.each([
    ['Explore Kitaroo', '/equipment/sony-1'],
    ['Close', '/search'],
  ])('leaves the welcome by "%s" for %s', async (name, destination) => {
    Cookies.set('redirectAfterLogin', '/equipment/sony-1')
    await renderApp(<RegisterSuccessPopup />).user.click(screen.getByRole('button', { name }))
    expect(loadPage).toHaveBeenCalledWith(destination)
    expect(Cookies.get('redirectAfterLogin')).toBeUndefined()
  })

  it('takes the details, lets the code be skipped, and ends at the search', async () => {
    answer('POST /api/search-pcode', {
      data: {
        0: {
          name: '3065 Fitzroy VIC',
          suburb: 'Fitzroy',
          state: 'VIC',
          pcode: '3065',
          lat: -37.8,
          long: 145,
        },
      },
    })
    const sent = answer('POST /api/register/completion', { profile: { ...NEWCOMER, status: 1 } })
    answer('POST /api/verify/email/send', null)
    const { user } = renderApp(
      <>
        <SignUpSteps />
        <PopupHost />
      </>,
      { profile: NEWCOMER },
    )

    await user.type(screen.getByLabelText('First name'), 'Zoë')
    await user.type(screen.getByLabelText('Last name'), 'Nguyễn')
    await user.type(screen.getByLabelText('Phone number'), '0491 570 006')
    await user.type(screen.getByLabelText('Suburb'), 'fitz')
    await user.click(screen.getByRole('button', { name: 'Continue' }))
    expect(screen.getByRole('alert')).toHaveTextContent('You have to choose one saburb from the list')

    await user.type(screen.getByLabelText('Suburb'), 'r')
    await user.click(await screen.findByRole('option', { name: 'Fitzroy VIC 3065' }))
    document.documentElement.scrollTop = 300
    await user.click(screen.getByRole('button', { name: 'Continue' }))
    await screen.findByLabelText('Confirmation code')
    await waitFor(() => expect(document.documentElement.scrollTop).toBe(0))
    expect(sent).toMatchObject([{ last_name: 'Nguyễn', location: { suburb: 'Fitzroy', post_code: '3065' } }])

    await user.click(screen.getByRole('button', { name: 'Skip for now' }))
    await user.click(await screen.findByRole('button', { name: 'Explore Kitaroo' }))
    expect(loadPage).toHaveBeenCalledWith('/search')
  })
})
