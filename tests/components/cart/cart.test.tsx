import { screen, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { Cart } from '@/components/cart/cart'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { CAMERA, cartGroup, RENTAL_ID } from '../../support/rental-fixtures'
import { ShownAlerts } from '../../support/shown-alerts'

function openCart(group = cartGroup()) {
  answer('GET /api/cart', [group])
  answer('GET /api/products/7/availability', {
    today: '01/03/2027',
    unavailable_days: ['10/03/2027', '18/03/2027'],
  })
  return renderApp(
    <>
      <Cart initialGroups={[group]} />
      <ShownAlerts />
    </>,
    { profile: PROFILE },
  )
}

async function chooseDates(user, ...days) {
  await user.click(screen.getByRole('button', { name: /^Change/ }))
  for (const day of days)
    await user.click(await screen.findByRole('button', { name: new RegExp(` ${day} March 2027`) }))
}

const save = (user) => user.click(screen.getByRole('button', { name: 'Save' }))

describe('the cart', () => {
  it('shows a group’s owner, dates and price, and leads to its checkout', () => {
    openCart()
    const group = screen.getByRole('region', { name: /From Mia T\./ })
    expect(group).toHaveTextContent('Mon 8 Mar – Wed 10 Mar 2027')
    expect(group).toHaveTextContent('Amount payable$605')
    expect(within(group).getByRole('link', { name: 'Checkout' })).toHaveAttribute(
      'href',
      `/cart/${RENTAL_ID}`,
    )
  })

  it('says why a line cannot be rented, and holds back the checkout', () => {
    openCart(
      cartGroup({
        problem: 'Sony FX3 is booked',
        listings: [{ ...CAMERA, problem: 'Booked on those days' }],
      }),
    )
    expect(screen.getByRole('listitem')).toHaveTextContent('Booked on those days')
    expect(screen.getByRole('button', { name: 'Checkout' })).toBeDisabled()
  })

  it('sets a quantity, and explains a refusal', async () => {
    const { user } = openCart()
    const sent = refuse('POST /api/cart', 409, 'Only 1 is free on those days')
    await user.click(screen.getByRole('button', { name: 'Increase' }))
    expect(await screen.findByText('Only 1 is free on those days')).toBeVisible()
    expect(sent).toEqual([{ listing_id: 7, start_date: '08/03/2027', end_date: '10/03/2027', quantity: 2 }])
    expect(screen.getByRole('group', { name: 'Quantity of Sony FX3' })).toHaveTextContent(/1$/)
  })

  it('deletes the last line and shows the empty cart', async () => {
    const { user } = openCart()
    answer(`DELETE /api/cart/${RENTAL_ID}/7`, null)
    const button = screen.getByRole('button', { name: 'Delete Sony FX3' })
    button.addEventListener('click', () => answer('GET /api/cart', []))
    await user.click(button)
    expect(await screen.findByText('Deleted!')).toBeVisible()
    expect(await screen.findByRole('heading', { name: 'Your cart is empty' })).toBeVisible()
  })

  it('keeps a line that could not be deleted', async () => {
    const { user } = openCart()
    refuse(`DELETE /api/cart/${RENTAL_ID}/7`, 500, 'Broken')
    await user.click(screen.getByRole('button', { name: 'Delete Sony FX3' }))
    expect(await screen.findByText('Error: Server error. Oops... 👉👈')).toBeVisible()
    expect(screen.getByRole('link', { name: 'Sony FX3' })).toBeVisible()
  })
})

describe('changing dates', () => {
  it('refuses a span across a booked day, and saves a free one', async () => {
    const { user } = openCart()
    const sent = answer(`PATCH /api/cart/${RENTAL_ID}`, cartGroup())
    await chooseDates(user, 15, 19)
    expect(screen.getByRole('alert')).toHaveTextContent('not available')
    await user.click(screen.getByRole('button', { name: / 17 March 2027/ }))
    await save(user)
    expect(await screen.findByText('Date changed!')).toBeVisible()
    expect(sent).toEqual([{ start_date: '15/03/2027', end_date: '17/03/2027' }])
  })

  it('does not count the group’s own hold as a booking', async () => {
    const { user } = openCart(cartGroup({ held_until: '2027-03-01T00:15:00.000Z' }))
    await chooseDates(user, 9, 11)
    expect(screen.getByRole('dialog')).toHaveTextContent('Tue 9 Mar – Thu 11 Mar 2027')
  })

  it('stays open and gives the reason when the change is refused', async () => {
    const { user } = openCart()
    refuse(`PATCH /api/cart/${RENTAL_ID}`, 422, 'Total must be no more than $999,999')
    await chooseDates(user, 15, 17)
    await save(user)
    const alert = await screen.findByRole('alert')
    expect(alert).toHaveTextContent('Failed to change date. 👉👈')
    expect(alert).toHaveTextContent('Total must be no more than $999,999')
  })
})

describe('the next free dates', () => {
  it('are taken in one click', async () => {
    const dates = { start_date: '15/03/2027', end_date: '17/03/2027' }
    const problem = 'Already booked on these dates'
    const { user } = openCart(
      cartGroup({ problem, listings: [{ ...CAMERA, problem }], next_free_dates: dates }),
    )
    const sent = answer(`PATCH /api/cart/${RENTAL_ID}`, cartGroup(dates))

    expect(screen.getByRole('listitem')).toHaveTextContent('Next free Mon 15 Mar – Wed 17 Mar 2027')
    await user.click(screen.getByRole('button', { name: 'Use these dates' }))
    expect(await screen.findByText('Date changed!')).toBeVisible()
    expect(sent).toEqual([dates])
  })
})
