import { screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { DeletePayout } from '@/components/payments/payouts/delete-payout'
import { PayoutPopup } from '@/components/payments/payouts/payout-popup'
import { answer, PROFILE, renderApp } from '../../support/render-app'
import { ShownAlerts } from '../../support/shown-alerts'

it.each([
  ['POST /api/settings/payouts', undefined],
  ['POST /api/settings/payouts/4', { id: 4 }],
])('the payout popup sends what is filled in to %s', async (call, payout) => {
  const sent = answer(call, {
    id: 4,
    legal_name: 'Zoë Ng',
    date_of_birth: '01/02/1990',
    abn: null,
    is_gst_registered: false,
    status: 'incomplete',
    bank_problem: null,
  })
  const onClose = vi.fn()
  const { user } = renderApp(<PayoutPopup payout={payout} onClose={onClose} />, { profile: PROFILE })
  await user.type(screen.getByLabelText('Legal name'), 'Zoë Ng')
  await user.type(screen.getByLabelText('Date of birth'), '01021990{Enter}')

  await waitFor(() => expect(onClose).toHaveBeenCalled())
  expect(sent).toEqual([{ legal_name: 'Zoë Ng', date_of_birth: '01/02/1990', is_gst_registered: false }])
})

it('deletes the payout details once that is confirmed', async () => {
  answer('DELETE /api/settings/payouts/4', null)
  const { user } = renderApp(
    <>
      <DeletePayout id={4} />
      <ShownAlerts />
    </>,
  )
  await user.click(screen.getByRole('button', { name: 'Delete' }))
  await user.click(screen.getByRole('button', { name: 'Delete payout' }))
  expect(await screen.findByText('Payout deleted!')).toBeInTheDocument()
})
