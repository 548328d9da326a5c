import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { EmailVerification } from '@/components/accounts/verification/email-verification'
import { IdentityVerification } from '@/components/accounts/verification/identity-verification'
import { AlertHost } from '@/components/shell/alert-host'
import { loadPage } from '@/lib/browser/load-page'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'

vi.mock('@/lib/browser/load-page')

const profile = { ...PROFILE, status: 1, is_email_verified: false, is_stripe_verified: false }

it('verifies an e-mail address after a wrong code', async () => {
  answer('POST /api/verify/email/send', null)
  refuse('POST /api/verify/email', 422, 'Incorrect confirmation code')
  const { user } = renderApp(
    <>
      <EmailVerification />
      <AlertHost />
    </>,
    { profile },
  )
  await user.click(screen.getByRole('button', { name: 'Send code' }))
  await user.type(await screen.findByLabelText('Confirmation code'), '00000{Enter}')
  expect(await screen.findByRole('alert')).toHaveTextContent('Incorrect confirmation code')
  expect(screen.getByRole('link', { name: /demo inbox/ })).toHaveAttribute(
    'href',
    '/demo?to=zoe%40example.com#inbox',
  )

  const sent = answer('POST /api/verify/email', { profile: PROFILE })
  await user.keyboard('7{Enter}')
  await screen.findByText('Email verified!')
  expect(screen.getByText('Your e-mail address is confirmed')).toBeVisible()
  expect(sent).toEqual([{ code: '000007' }])
})

it('sends one code for a double click, since a second would void the first', async () => {
  const sent = answer('POST /api/verify/email/send', null)
  renderApp(<EmailVerification />, { profile })
  const send = screen.getByRole('button', { name: 'Send code' })
  fireEvent.click(send)
  fireEvent.click(send)
  await screen.findByLabelText('Confirmation code')
  expect(sent).toHaveLength(1)
})

it('offers another identity check after a failed one', async () => {
  answer('POST /api/verify/identity', { check: 'failed', profile })
  const sent = answer('POST /api/verify/identity/start', { url: '/demo/identity/vs_1' })
  const { user } = renderApp(<IdentityVerification returnPath="/listings" />, { profile })
  expect(await screen.findByRole('alert')).toHaveTextContent('We could not verify your identity')

  await user.click(screen.getByRole('button', { name: 'Verify identity' }))
  await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/demo/identity/vs_1'))
  expect(sent).toEqual([{ return_path: '/listings' }])
})

it('learns on return that the identity check passed', async () => {
  answer('POST /api/verify/identity', { check: 'verified', profile: PROFILE })
  renderApp(<IdentityVerification returnPath="/listings" />, { profile })
  expect(await screen.findByText('Your identity is verified')).toBeVisible()
})

it('offers no further identity check while the operator has one', async () => {
  answer('POST /api/verify/identity', { check: 'in_review', profile })
  renderApp(<IdentityVerification returnPath="/listings" />, { profile })
  expect(await screen.findByText('Our team is looking at your identity check')).toBeVisible()
  expect(screen.queryByRole('button')).toBeNull()
})
