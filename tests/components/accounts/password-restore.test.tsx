import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { PopupHost } from '@/components/shell/popup-host'
import { PopupTrigger } from '@/components/ui/popup-trigger'
import { answer, refuse, renderApp } from '../../support/render-app'
import '@/components/shell/open-popup'

async function openLogin() {
  const { user } = renderApp(
    <>
      <PopupTrigger popup={{ name: 'login' }}>Open</PopupTrigger>
      <PopupHost />
    </>,
  )
  await user.click(screen.getByText('Open'))
  await screen.findByRole('dialog', { name: 'Log in' })
  return { user, press: (name) => user.click(screen.getByRole('button', { name })) }
}

async function askForLink() {
  const { user, press } = await openLogin()
  await user.type(screen.getByLabelText('E-mail'), 'zoe@example.com')
  await press('Forgot password?')
  await press('Reset')
  return press
}

it('goes from the login to "Sent!" with the typed address, and back', async () => {
  const sent = answer('POST /api/forgot-password', null)
  const press = await askForLink()
  expect(await screen.findByRole('dialog', { name: 'Sent!' })).toHaveTextContent('Check your e-mail.')
  expect(sent).toEqual([{ email: 'zoe@example.com' }])

  await press('Back to log in')
  expect(screen.getByRole('dialog', { name: 'Log in' })).toBeVisible()
})

it('stays on the form when the request is refused', async () => {
  refuse('POST /api/forgot-password', 429, 'Too many requests')
  await askForLink()
  expect(await screen.findByRole('alert')).toHaveTextContent('Too many requests')
  expect(screen.getByLabelText('E-mail')).toHaveValue('zoe@example.com')
})

it('is offered beside the way to sign up', async () => {
  const { press } = await openLogin()
  await press('Sign up')
  expect(screen.getByRole('dialog', { name: 'Sign up' })).toHaveTextContent(/Australia.*photograph/)
})
