import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { BlockedDatesPopup } from '@/components/ui/calendar/blocked-dates-popup'
import { ApiError } from '@/lib/api/api-error'
import { renderApp } from '../../support/render-app'

const day = (number) => screen.getByLabelText(new RegExp(` ${number} March 2027$`))
const march = (...numbers) => numbers.map((number) => `2027-03-${number}`)

function open(props) {
  const [callback, onClose] = [vi.fn(), vi.fn()]
  const { user } = renderApp(
    <BlockedDatesPopup
      today="2027-03-10"
      holidayModeDays={march(17)}
      {...{ callback, onClose }}
      {...props}
    />,
  )
  async function pick(...numbers) {
    for (const number of numbers) await user.click(day(number))
  }
  return { user, callback, onClose, pick, press: (label) => user.click(screen.getByText(label)) }
}

describe('the blocked-dates popup', () => {
  it('toggles single days, but none that is past, restricted or a holiday', async () => {
    const { pick, press, callback, onClose } = open({ blockedDays: march(11, 12), restrictions: [1, 2] })
    expect(screen.getByRole('dialog')).toHaveAccessibleDescription(
      'Set blocked dates. Selected listings will be blocked from rentals during these days.',
    )
    await pick(9, 10, 11, 13, 17, 19)
    await press('Save')
    expect(callback).toHaveBeenCalledWith(march(12, 19))
    await waitFor(() => expect(onClose).toHaveBeenCalled())
  })

  it('fills a span by keyboard, refuses one across a holiday and restarts on the third pick', async () => {
    const { user, pick, press, callback } = open({ selectMode: 'inline', blockedDays: march(30) })
    await pick(15, 18)
    expect(screen.getByRole('alert')).toHaveTextContent('Those dates include a day that is not available')
    await pick(16)
    await user.keyboard('{ArrowDown}{Enter}{ArrowRight}{ArrowRight}{Enter}')
    await press('Save')
    expect(callback).toHaveBeenCalledWith(march(23, 24, 25, 30))
  })

  it('keeps the days when saving fails, and saves nothing on Cancel', async () => {
    const { pick, press, callback, onClose } = open()
    callback.mockRejectedValue(new ApiError(422, 'Too many days'))
    await pick(11)
    await press('Save')
    expect(await screen.findByRole('alert')).toHaveTextContent('Too many days')
    expect(day(11)).toHaveAttribute('aria-pressed', 'true')
    expect(onClose).not.toHaveBeenCalled()

    await press('Cancel')
    expect(onClose).toHaveBeenCalled()
    expect(callback).toHaveBeenCalledOnce()
  })
})
