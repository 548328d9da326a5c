import { render, screen, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useState } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { DaysCalendar } from '@/components/ui/calendar/days-calendar'
import { RangeCalendar } from '@/components/ui/calendar/range-calendar'

const RULES = { today: '2027-03-03', blocked: new Set(['2027-03-17']), restrictions: [] }

function Range({ rules = {}, initial = null }) {
  const [value, setValue] = useState(initial)
  return <RangeCalendar rules={{ ...RULES, ...rules }} value={value} onChange={setValue} />
}

const day = (name) => screen.getByLabelText(name)
const months = () => screen.getAllByRole('grid').map((grid) => grid.getAttribute('aria-label'))
const selectedDays = () =>
  screen.queryAllByRole('button', { pressed: true }).map((button) => button.textContent)

describe('RangeCalendar', () => {
  it('shows two months of 42 cells that start on Sunday', () => {
    render(<Range />)
    expect(months()).toEqual(['March 2027', 'April 2027'])
    const cells = within(screen.getByRole('grid', { name: 'March 2027' })).getAllByRole('gridcell')
    expect(cells).toHaveLength(42)
    expect(cells[7]).toContainElement(day('Sunday 7 March 2027'))
    expect(day('Wednesday 3 March 2027')).toHaveAttribute('aria-current', 'date')
  })

  it('picks a start, fills the span, then starts again', async () => {
    render(<Range />)
    await userEvent.click(day('Monday 8 March 2027'))
    expect(selectedDays()).toEqual(['8'])
    await userEvent.click(day('Wednesday 10 March 2027'))
    expect(selectedDays()).toEqual(['8', '9', '10'])
    await userEvent.click(day('Monday 22 March 2027'))
    expect(selectedDays()).toEqual(['22'])
  })

  it('refuses a span over a blocked day, says why and keeps the start', async () => {
    render(<Range initial={{ start: '2027-03-15', end: null }} />)
    await userEvent.click(day('Friday 19 March 2027'))
    expect(screen.getByRole('alert')).toHaveTextContent('Those dates include a day that is not available')
    await userEvent.click(day('Tuesday 16 March 2027'))
    expect(selectedDays()).toEqual(['15', '16'])
    expect(screen.queryByRole('alert')).not.toBeInTheDocument()
  })

  it.each([
    ['Tuesday 2 March 2027', 'That day has passed'],
    ['Wednesday 3 March 2027', 'This owner does not offer same-day pickup'],
    ['Saturday 6 March 2027', 'This owner does not offer pickup or return on a weekend'],
    ['Wednesday 17 March 2027', 'That day is not available'],
  ])('says why %s cannot be chosen', async (name, reason) => {
    render(<Range rules={{ restrictions: [1, 2] }} />)
    expect(day(name)).toHaveAttribute('aria-disabled', 'true')
    await userEvent.click(day(name))
    expect(screen.getByRole('alert')).toHaveTextContent(reason)
    expect(selectedDays()).toEqual([])
  })

  it('returns to this month from the title and goes no earlier', async () => {
    render(<Range initial={{ start: '2027-06-07', end: '2027-06-08' }} />)
    await userEvent.click(screen.getByLabelText('Next month'))
    expect(months()).toEqual(['July 2027', 'August 2027'])
    await userEvent.click(screen.getByText('July 2027'))
    await userEvent.click(screen.getByLabelText('Previous month'))
    expect(months()).toEqual(['March 2027', 'April 2027'])
  })

  it('works by keyboard, turning the months to follow the focus', async () => {
    render(<Range />)
    await userEvent.click(day('Tuesday 23 March 2027'))
    await userEvent.keyboard('{ArrowRight}{Enter}')
    expect(selectedDays()).toEqual(['23', '24'])
    await userEvent.keyboard('{ArrowDown}{PageDown}')
    expect(day('Friday 30 April 2027')).toHaveFocus()
    await userEvent.keyboard('{End}')
    expect(day('Saturday 1 May 2027')).toHaveFocus()
    expect(months()).toEqual(['April 2027', 'May 2027'])
    await userEvent.keyboard('{PageUp}{PageUp}{PageUp}')
    expect(day('Monday 1 March 2027')).toHaveFocus()
  })
})

describe('DaysCalendar', () => {
  it.each([
    ['adds a day in order', 'Monday 8 March 2027', [[['2027-03-08', '2027-03-10']]]],
    ['removes a chosen day', 'Wednesday 10 March 2027', [[[]]]],
    ['ignores a past day', 'Monday 1 March 2027', []],
  ])('%s', async (_, name, calls) => {
    const onChange = vi.fn()
    render(<DaysCalendar rules={RULES} value={['2027-03-10']} onChange={onChange} />)
    await userEvent.click(day(name))
    expect(onChange.mock.calls).toEqual(calls)
  })
})
