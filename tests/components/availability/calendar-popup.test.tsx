import { screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { CalendarPopup } from '@/components/availability/calendar-popup'
import { renderApp } from '../../support/render-app'

it('saves a span across its two months, and has nothing to save before a day is picked', async () => {
  const [callback, onClose] = [vi.fn(), vi.fn()]
  const rules = { today: '2027-03-10', blocked: new Set(), restrictions: [] }
  const { user } = renderApp(<CalendarPopup {...{ rules, callback, onClose }} />)
  const save = screen.getByText('Save').closest('button')
  expect(save).toBeDisabled()

  await user.click(screen.getByLabelText(/ 30 March 2027$/))
  await user.click(screen.getByLabelText(/ 2 April 2027$/))
  await user.click(save)
  await waitFor(() => expect(onClose).toHaveBeenCalled())
  expect(callback).toHaveBeenCalledWith({ start: '2027-03-30', end: '2027-04-02' })
})
