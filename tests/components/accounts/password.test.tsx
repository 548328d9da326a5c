import { screen } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { PasswordDialog } from '@/components/accounts/security/password-dialog'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { ShownAlerts } from '../../support/shown-alerts'

it('shows the message of a 400, keeps what was typed, and then says that the account is saved', async () => {
  refuse('POST /api/settings/account', 400, 'The current password is incorrect')
  const onClose = vi.fn()
  const { user } = renderApp(
    <>
      <PasswordDialog hasPassword onClose={onClose} />
      <ShownAlerts />
    </>,
    { profile: PROFILE },
  )
  await user.type(screen.getByLabelText('Current password'), 'Shutter1')
  await user.type(screen.getByLabelText('New password'), 'Aperture28{Enter}')
  expect(await screen.findByText('The current password is incorrect')).toBeVisible()

  const sent = answer('POST /api/settings/account', null)
  await user.type(screen.getByLabelText('Current password'), '25{Enter}')
  await screen.findByText('Save was successful: Account data has been changed')
  expect(sent).toEqual([{ current_password: 'Shutter125', password: 'Aperture28' }])
  expect(onClose).toHaveBeenCalledOnce()
})
