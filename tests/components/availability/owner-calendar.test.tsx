import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { OwnerCalendar } from '@/components/availability/owner-calendar'
import { AlertHost } from '@/components/shell/alert-host'
import { answer, PROFILE, renderApp } from '../../support/render-app'
import { RENTAL_ID } from '../../support/rental-fixtures'

const camera = { id: 1, name: 'Camera' }

const calendar = (is_clash) => ({
  today: '08/03/2027',
  month: '2027-03',
  listings: [{ ...camera, blocked_days: [] }],
  holidays: [],
  sources: [],
  bookings: [
    {
      order_id: RENTAL_ID,
      status: 'Accepted',
      start_date: '08/03/2027',
      end_date: '10/03/2027',
      renter: 'Sam L.',
      listings: [camera],
      is_overdue: false,
      is_clash,
    },
  ],
})

it('warns an owner who goes away on a booked day', async () => {
  answer('GET /api/settings/calendar', calendar(false))
  answer('POST /api/settings/holidays', null)
  const { user } = renderApp(
    <>
      <OwnerCalendar initial={calendar(false)} />
      <AlertHost />
    </>,
    { profile: PROFILE },
  )
  const away = await screen.findByRole('switch', { name: 'Away this day' })
  expect(screen.queryByRole('alert')).toBeNull()

  answer('GET /api/settings/calendar', calendar(true))
  await user.click(away)
  expect(await screen.findByRole('alert')).toHaveTextContent('You have a booking on those days')
  expect(screen.getByRole('list', { name: 'Clashes' })).toBeVisible()
})
