import { onlineManager } from '@tanstack/react-query'
import { cleanup, screen, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, it, onTestFinished } from 'vitest'
import { PolicyCard } from '@/components/accounts/settings/policy-card'
import { ProfileInfo } from '@/components/accounts/settings/profile-info'
import { RequirementsCard } from '@/components/accounts/settings/requirements-card'
import { VerificationCards } from '@/components/accounts/verification/verification-cards'
import { AlertHost } from '@/components/shell/alert-host'
import { network } from '../../support/network'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'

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

it('asks for an e-mailed code to change a phone on a site without SMS', async () => {
  answer('POST /api/settings/phone', { is_code_sent: true, profile: PROFILE })
  const { user } = renderWithAlerts(<VerificationCards canSendSms={false} />)
  await user.click(screen.getByRole('button', { name: /Change.*phone/ }))
  await user.type(screen.getByLabelText('New phone number'), '0491571491')
  await user.type(screen.getByLabelText('Your password'), 'Secret-12{Enter}')

  await screen.findByLabelText('Confirmation code')
  expect(screen.getByText(/We sent a/)).toHaveTextContent(PROFILE.email)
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

/** As a reload or a new login does: the tab's storage is all that is left. */
function comeBack(ui, profile) {
  cleanup()
  return renderWithAlerts(ui, profile)
}

it('gives back unsaved profile edits to their writer alone, until they are saved', async () => {
  const unverified = { is_stripe_verified: false }
  const { user } = renderWithAlerts(<ProfileInfo />, unverified)
  await user.type(screen.getByLabelText('First name'), '-Anne')
  await user.click(screen.getByLabelText('Offer a student discount'))
  await user.type(screen.getByLabelText('Discount'), '{Backspace}5')

  comeBack(<ProfileInfo />, { ...unverified, id: 2 })
  expect(screen.getByLabelText('First name')).toHaveValue('Zoë')

  comeBack(<ProfileInfo />, { ...unverified, last_name: 'Saved-Elsewhere' })
  expect(screen.getByLabelText('First name')).toHaveValue('Zoë-Anne')
  expect(screen.getByLabelText('Discount')).toHaveValue('15')
  const sent = answer('POST /api/settings/profile', { ...PROFILE, student_discount: 15 })
  await user.click(screen.getByRole('button', { name: 'Save details' }))
  await user.click(screen.getByRole('button', { name: 'Save discount' }))
  await expect.poll(() => sessionStorage.length).toBe(0)
  expect(sent).toMatchObject([
    { first_name: 'Zoë-Anne', last_name: 'Saved-Elsewhere' },
    { student_discount: 15 },
  ])
})

it('drops an unsaved name once the identity check has fixed it', async () => {
  const { user } = renderWithAlerts(<ProfileInfo />, { is_stripe_verified: false })
  await user.type(screen.getByLabelText('First name'), '-Anne')

  comeBack(<ProfileInfo />)
  const sent = answer('POST /api/settings/profile', PROFILE)
  await user.click(screen.getByRole('button', { name: 'Save details' }))
  await screen.findByText('Profile data has been changed')
  expect(screen.getByLabelText('First name')).toHaveValue('Zoë')
  expect(Object.keys(sent[0])).toEqual(['location'])
})

it('reopens a half-written policy and unsaved requirements, and forgets a cancelled policy', async () => {
  answer('GET /api/settings/insurance', null)
  const page = (
    <>
      <PolicyCard initialPolicy={null} today="2027-03-08" />
      <RequirementsCard saved={{ requires_verified_renters: true, requires_insured_renters: false }} />
    </>
  )
  const { user } = renderWithAlerts(page)
  await user.click(screen.getByRole('button', { name: 'Add your policy' }))
  await user.type(screen.getByLabelText('Insurer'), 'Lens Mutual')
  await user.type(screen.getByLabelText('Expiry date'), '2028-01-31')
  await user.click(screen.getByRole('switch', { name: /Verified renters only/ }))

  comeBack(page)
  expect(screen.getByLabelText('Insurer')).toHaveValue('Lens Mutual')
  expect(screen.getByLabelText('Expiry date')).toHaveValue('2028-01-31')
  expect(screen.getByRole('switch', { name: /Verified renters only/ })).not.toBeChecked()
  await user.click(screen.getByRole('button', { name: 'Cancel' }))

  comeBack(page)
  await user.click(screen.getByRole('button', { name: 'Add your policy' }))
  expect(screen.getByLabelText('Insurer')).toHaveValue('')
})

it('leaves a lapsed policy lapsed when the new certificate is refused', async () => {
  const lapsed = {
    insurer: 'Lens Mutual',
    policy_number: 'P1',
    expires_on: '01/03/2027',
    status: 'lapsed',
    certificate_name: 'old.pdf',
    certificate_format: 'pdf',
  }
  answer('GET /api/settings/insurance', lapsed)
  const saved = answer('POST /api/settings/insurance', lapsed)
  refuse('POST /api/settings/insurance/certificate', 422, 'new.pdf is not a PDF or a photo')
  const { user } = renderWithAlerts(<PolicyCard initialPolicy={lapsed} today="2027-03-08" />)

  await user.click(screen.getByRole('button', { name: 'Renew' }))
  await user.clear(screen.getByLabelText('Expiry date'))
  await user.type(screen.getByLabelText('Expiry date'), '2028-03-01')
  const file = new File([''], 'new.pdf', { type: 'application/pdf' })
  await user.upload(screen.getByLabelText('Certificate of currency'), file)
  await user.click(screen.getByRole('button', { name: 'Save policy' }))

  await screen.findByText('new.pdf is not a PDF or a photo')
  expect(saved).toEqual([])
})

it('reports a change that is sent offline, and can then be closed', async () => {
  network.use(http.post('*/api/settings/email', () => HttpResponse.error()))
  const { user } = renderWithAlerts(<VerificationCards canSendSms />)
  await user.click(screen.getByRole('button', { name: /Change.*e-mail/ }))
  onlineManager.setOnline(false)
  onTestFinished(() => onlineManager.setOnline(true))

  await user.type(screen.getByLabelText('New e-mail address'), 'new@example.com')
  await user.type(screen.getByLabelText('Your password'), 'Secret-12{Enter}')
  await screen.findByText(/Server error/)
  expect(screen.getByRole('button', { name: 'Close' })).toBeEnabled()
})
