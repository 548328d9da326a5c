import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { ReconciliationPanel } from '@/components/admin/books/reconciliation-panel'
import { toWireDates } from '@/lib/calendar/day'
import { answer, PROFILE, renderApp } from '../../support/render-app'

it('checks the last 30 days, a month, or days that are typed', async () => {
  const checks = answer('POST /api/admin/reconciliation', {
    checked_at: '2027-03-10T00:00:00.000Z',
    differences: [],
    totals: [],
    is_complete: true,
  })
  const { user } = renderApp(<ReconciliationPanel today="2027-03-10" currency="aud" />, { profile: PROFILE })
  async function expectCheckOf(start, end) {
    await user.click(screen.getByRole('button', { name: 'Check the books' }))
    await screen.findByText('Nothing to compare')
    await waitFor(() => expect(checks.at(-1)).toEqual(toWireDates({ start, end })))
  }

  await expectCheckOf('2027-02-09', '2027-03-10')

  await user.selectOptions(screen.getByLabelText('Days to check'), 'February 2027')
  expect(screen.queryByText('Nothing to compare')).toBeNull()
  await expectCheckOf('2027-02-01', '2027-02-28')

  await user.selectOptions(screen.getByLabelText('Days to check'), 'Other days')
  fireEvent.change(screen.getByLabelText('From'), { target: { value: '2027-02-14' } })
  await expectCheckOf('2027-02-14', '2027-02-28')
})
