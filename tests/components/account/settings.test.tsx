import { screen, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { VerificationCards } from '@/components/account/verification-cards'
import { ProfileInfo } from '@/components/settings/profile-info'
import { AlertHost } from '@/components/shell/alert-host'
import { answer, PROFILE, refuse, renderApp } from '@/tests/support/render-app'

const renderWithAlerts = (ui, profile) =>
  renderApp(
    <>
      {ui}
      <AlertHost />
    </>,
    { profile: { ...PROFILE, student_discount: 0, ...profile } },
  )

it('says why a phone cannot be confirmed on a site without SMS', () => {
  renderWithAlerts(<VerificationCards canSendSms={false} />, { is_phone_verified: false })
  const card = within(screen.getByRole('region', { name: 'Phone number confirmation' }))
  expect(card.getByText(/does not send text messages/)).toBeVisible()
  expect(card.queryByRole('button', { name: 'Send code' })).toBeNull()
})

it('shows a new e-mail address only once its code is entered', async () => {
  const asked = answer('POST /api/settings/email', null)
  answer('POST /api/settings/email/confirm', { profile: { ...PROFILE, email: 'new@example.com' } })
  const { user } = renderWithAlerts(<VerificationCards canSendSms />)

  await user.click(screen.getByRole('button', { name: /Change.*e-mail/ }))
  await user.type(screen.getByLabelText('New e-mail address'), 'new@example.com')
  await user.type(screen.getByLabelText('Your password'), 'Secret-12{Enter}')
  const code = await screen.findByLabelText('Confirmation code')
  expect(asked).toEqual([{ email: 'new@example.com', password: 'Secret-12' }])
  expect(screen.getByText(PROFILE.email)).toBeInTheDocument()

  await user.type(code, '123 456{Enter}')
  await screen.findByText('Email verified!')
  expect(screen.queryByText(PROFILE.email)).toBeNull()
})

it('lists every reason that a profile was refused, keeps what was typed, and then saves it', async () => {
  refuse('POST /api/settings/profile', 422, 'First', {
    first_name: ['First reason'],
    location: ['Second reason'],
  })
  const { user } = renderWithAlerts(<ProfileInfo />, { is_stripe_verified: false })
  await user.type(screen.getByLabelText('First name'), '-Anne{Enter}')
  expect(await screen.findByText(/First reason\s*Second reason/)).toBeVisible()

  const sent = answer('POST /api/settings/profile', PROFILE)
  await user.click(screen.getByRole('button', { name: 'Save details' }))
  await screen.findByText('Profile data has been changed')
  expect(sent).toMatchObject([{ first_name: 'Zoë-Anne', location: { suburb: 'North Melbourne' } }])
})
