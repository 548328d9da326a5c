import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { BookingCalendar } from '@/components/cart/booking/booking-calendar'
import { BookingCard } from '@/components/cart/booking/booking-card'
import { BookingProvider } from '@/components/cart/booking/booking-provider'
import { useAppStore } from '@/hooks/ui/app-context'
import { listingPath } from '@/lib/listings/listing-address'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { CAMERA, cartGroup } from '../../support/rental-fixtures'

const LISTING = {
  id: 7,
  slug: 'sony-fx3',
  type: 'equipment',
  price: 100,
  deposit: 500,
  quantity: 2,
  restrictions: [],
  charge_every_day: false,
  student_discount: 7,
  owner: { id: 2, name: 'Sam T.' },
}
const DATES = { start: '2027-03-08', end: '2027-03-10' }
const GROUP = cartGroup({ listings: [{ ...CAMERA, id: 8 }] })

const availabilityWithout = (...days) => ({ today: '01/03/2027', unavailable_days: days })

function OpenPopup() {
  return <p>Popup: {useAppStore('popups', (state) => state.popup?.name)}</p>
}

function renderBooking({ profile = PROFILE, choice = {}, cart = [], unavailable = [], listing = {} } = {}) {
  answer('GET /api/cart', cart)
  return renderApp(
    <BookingProvider
      listing={{ ...LISTING, ...listing }}
      initial={{ quantity: 1, availability: availabilityWithout(...unavailable) }}
    >
      <BookingCalendar />
      <BookingCard />
      <OpenPopup />
    </BookingProvider>,
    { profile, path: listingPath(LISTING, choice) },
  )
}

const button = (name) => screen.getByRole('button', { name })
const amountOf = (label) => screen.getByText(label).nextElementSibling.textContent

describe('booking a listing', () => {
  it('prices the chosen days, keeps them in the address and goes to checkout', async () => {
    const sent = answer('POST /api/cart', GROUP)
    const { user, router } = renderBooking()

    await user.click(button(/\b8 March 2027/))
    await user.click(button(/\b16 March 2027/))

    expect(amountOf('$100 × 7 shoot days')).toBe('$700')
    expect(amountOf('Multi-day discount')).toBe('-$300')
    expect(amountOf('Community fee (5%)')).toBe('$20')
    expect(amountOf('Total')).toBe('$420')
    expect(amountOf('Amount payable')).toBe('$920')
    expect(window.location.search).toBe('?start_date=2027-03-08&end_date=2027-03-16')

    await user.click(button('Add to cart'))
    await waitFor(() => expect(router.push).toHaveBeenCalledWith(`/cart/${GROUP.id}`))
    expect(sent).toEqual([{ listing_id: 7, start_date: '08/03/2027', end_date: '16/03/2027', quantity: 1 }])
  })

  it('gives a student the owner’s discount', () => {
    renderBooking({ profile: { ...PROFILE, is_student: true }, choice: { dates: DATES } })
    expect(amountOf('Student discount')).toBe('-$7')
    expect(amountOf('Total')).toBe('$98')
  })

  it('charges every day of a studio whose owner asks for that', () => {
    renderBooking({ choice: { dates: DATES }, listing: { charge_every_day: true, deposit: 0 } })
    expect(amountOf('Total')).toBe('$315')
  })

  it('checks the days again for a larger quantity', async () => {
    answer('GET /api/products/7/availability', availabilityWithout('09/03/2027'))
    const { user } = renderBooking({ choice: { dates: DATES } })

    await user.click(button('Increase'))
    expect(await screen.findByRole('alert')).toHaveTextContent('2 are not available on all of those days')
    expect(screen.queryByRole('button', { name: 'Add to cart' })).toBeNull()
  })

  it('shows the server’s refusal and the days as they are now', async () => {
    refuse('POST /api/cart', 409, 'Somebody has just booked those days')
    answer('GET /api/products/7/availability', availabilityWithout('09/03/2027'))
    const { user, router } = renderBooking({ choice: { dates: DATES } })

    await user.click(button('Add to cart'))
    expect(await screen.findByRole('link', { name: 'Choose dates' })).toBeInTheDocument()
    expect(screen.getByRole('alert')).toHaveTextContent('Somebody has just booked those days')
    expect(router.push).not.toHaveBeenCalled()
  })

  it('says why dates from an old address cannot be rented', () => {
    renderBooking({ choice: { dates: { start: '2027-02-20', end: '2027-02-22' } } })
    expect(screen.getByRole('alert')).toHaveTextContent('The pickup day cannot be in the past')
  })

  it('starts from the dates of that owner’s cart group, which can be cleared', async () => {
    const otherOwners = { ...GROUP, lessor: { ...GROUP.lessor, id: 3 }, end_date: '20/03/2027' }
    const { user } = renderBooking({ cart: [otherOwners, GROUP] })

    expect(await screen.findByText('Mon 8 Mar – Wed 10 Mar 2027')).toBeInTheDocument()
    await user.click(button('Clear dates'))
    expect(screen.getByRole('link', { name: 'Choose dates' })).toBeInTheDocument()
  })

  it('leads back to checkout when the renter’s own hold has taken the days', async () => {
    renderBooking({
      cart: [{ ...GROUP, listings: [{ ...CAMERA, quantity: 2 }] }],
      unavailable: ['09/03/2027'],
    })
    answer('GET /api/products/7/availability', availabilityWithout('09/03/2027'))
    expect(await screen.findByRole('link', { name: /check out/ })).toHaveAttribute(
      'href',
      `/cart/${GROUP.id}`,
    )
    expect(screen.queryByRole('alert')).toBeNull()
  })

  it('asks a visitor to log in', async () => {
    const { user } = renderBooking({ profile: null, choice: { dates: DATES } })
    await user.click(button('Add to cart'))
    expect(screen.getByText('Popup: login')).toBeInTheDocument()
  })

  it('tells the owner that the listing is theirs', () => {
    renderBooking({ profile: { ...PROFILE, id: 2 }, choice: { dates: DATES } })
    expect(screen.getByText('This is your listing')).toBeInTheDocument()
    expect(screen.queryByRole('button', { name: 'Add to cart' })).toBeNull()
  })
})
