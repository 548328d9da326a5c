import { act, cleanup, screen, waitFor } from '@testing-library/react'
import { loadStripe } from '@stripe/stripe-js/pure'
import { http, HttpResponse } from 'msw'
import { useEffect } from 'react'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { Checkout } from '@/components/checkout/checkout'
import { toPriceInfo } from '@/lib/pricing/price-info'
import { priceRental } from '@/lib/pricing/price-rental'
import { network } from '../../support/network'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { CAMERA, cartGroup, RENTAL_ID, SERVER_NOW } from '../../support/rental-fixtures'
import { ShownAlerts } from '../../support/shown-alerts'

const confirmPayment = vi.hoisted(() => vi.fn())

vi.mock('@stripe/stripe-js/pure', () => ({ loadStripe: vi.fn(async () => ({})) }))
vi.mock('@stripe/react-stripe-js', () => ({
  Elements: ({ options, children }) => <div data-testid={options.clientSecret}>{children}</div>,
  ExpressCheckoutElement: ({ onConfirm }) => (
    <button type="button" onClick={onConfirm}>
      Wallet
    </button>
  ),
  PaymentElement({ onReady }) {
    useEffect(() => void onReady(), [onReady])
    return null
  },
  useStripe: () => ({ confirmPayment }),
  useElements: () => 'elements',
}))

const HELD_UNTIL = '2027-03-01T00:15:00.000Z'
const PLACED = { chat_id: 4, order_id: RENTAL_ID }
const GENERAL_FAILURE = 'Payment failed — Please try again later or contact support'

beforeEach(() => {
  vi.stubGlobal('matchMedia', () => ({ matches: true }))
  vi.stubGlobal('scrollTo', vi.fn())
  Element.prototype.scrollIntoView = vi.fn()
  // The browser's clock is years ahead of the server's.
  vi.useFakeTimers({ now: new Date('2031-01-01'), toFake: ['Date', 'setInterval', 'clearInterval'] })
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

function openCheckout({ groups = [cartGroup()], returnedIntent, ...options } = {}) {
  const intents = answer('POST /api/cart/payment-intent', {
    client_secret: 'pi_1_secret',
    held_until: HELD_UNTIL,
  })
  network.use(
    http.get('*/api/cart', () => {
      const hold = intents.length > 0 && { held_until: HELD_UNTIL }
      return HttpResponse.json({ success: true, data: groups.map((group) => ({ ...group, ...hold })) })
    }),
  )
  const page = (
    <>
      <Checkout
        groupId={RENTAL_ID}
        initialGroups={groups}
        serverNow={SERVER_NOW}
        returnedIntent={returnedIntent}
      />
      <ShownAlerts />
    </>
  )
  return { intents, ...renderApp(page, { profile: PROFILE, ...options }) }
}

const press = async (user, name) => user.click(await screen.findByRole('button', { name }))
const cardIs = (status, message = null) =>
  answer('POST /api/demo/pay', { payment_intent: 'pi_1', status, message })

async function reachCardForm(options) {
  const checkout = openCheckout(options)
  await press(checkout.user, 'Continue to payment')
  await screen.findByRole('timer')
  return checkout
}

async function payWith(user, card) {
  await press(user, card)
  await press(user, 'Pay $605')
}

describe('the hold', () => {
  it('starts only when asked, with the amounts in cents, and counts by the server’s clock', async () => {
    const { intents } = await reachCardForm()
    expect(intents).toEqual([
      {
        order_id: RENTAL_ID,
        total: 60_500,
        subtotal: 10_000,
        discount: 0,
        security_deposit: 50_000,
        rental_days: 3,
      },
    ])
    expect(screen.getByRole('timer')).toHaveTextContent('15:00')
    act(() => vi.advanceTimersByTime(61_000))
    expect(screen.getByRole('timer')).toHaveTextContent('13:59')
  })

  it('resumes when it is already running', async () => {
    openCheckout({ groups: [cartGroup({ held_until: HELD_UNTIL })] })
    expect(await screen.findByLabelText('Card number')).toBeVisible()
  })

  it('takes the card form away when it lapses, and offers to start again', async () => {
    await reachCardForm()
    act(() => vi.advanceTimersByTime(15 * 60_000))
    expect(screen.queryByLabelText('Card number')).toBeNull()
    expect(screen.getByRole('button', { name: 'Start again' })).toBeEnabled()
  })

  it('keeps the focus in the payment step when the card form arrives', async () => {
    await reachCardForm()
    expect(screen.getByRole('heading', { name: 'Payment' })).toHaveFocus()
  })

  it('says in one notice that it has ended and why the payment failed', async () => {
    const { user } = await reachCardForm()
    cardIs('canceled', 'This payment was cancelled.')
    await payWith(user, /^Approved/)
    await screen.findByRole('alert')
    act(() => vi.advanceTimersByTime(15 * 60_000))
    expect(screen.getByRole('alert')).toHaveTextContent(/hold on these dates has ended.*was cancelled/)
    expect(screen.queryByText(/A hold ends after/)).toBeNull()
  })

  it('shows the reason and the fresh price when the price has changed', async () => {
    const { user } = openCheckout()
    refuse('POST /api/cart/payment-intent', 409, 'The price has changed')
    const button = screen.getByRole('button', { name: 'Continue to payment' })
    const dearer = cartGroup({ price_info: toPriceInfo(priceRental({ lines: [CAMERA], days: 5 })) })
    button.addEventListener('click', () => answer('GET /api/cart', [dearer]))
    await user.click(button)
    expect(await screen.findByRole('alert')).toHaveTextContent('The price has changed')
    expect(screen.getByRole('region', { name: 'Summary' })).toHaveTextContent('$815')
  })

  it('keeps the first 300 characters of a refusal', async () => {
    const { user } = openCheckout()
    refuse('POST /api/cart/payment-intent', 422, 'x'.repeat(400))
    await press(user, 'Continue to payment')
    expect(await screen.findByRole('alert')).toHaveTextContent(/^x{300}$/)
  })

  it('waits for a verified e-mail address', () => {
    openCheckout({ profile: { ...PROFILE, is_email_verified: false } })
    expect(screen.getByRole('button', { name: 'Send code' })).toBeVisible()
    expect(screen.queryByRole('button', { name: 'Continue to payment' })).toBeNull()
  })
})

describe('preferred times and the note', () => {
  const PREFERENCES = `POST /api/cart/${RENTAL_ID}/preferences`

  it('are saved as they are given', async () => {
    const { user } = await reachCardForm()
    const saved = answer(PREFERENCES, null)
    await user.selectOptions(screen.getByLabelText('Preferred pickup time'), '3:30 pm')
    await user.type(screen.getByLabelText('Note to the owner'), 'A wedding')
    await user.tab()
    await waitFor(() => expect(saved.at(-1)).toEqual({ pickup_time: '15:30', note: 'A wedding' }))
    expect(screen.getByRole('timer')).toBeVisible()
  })

  it('do not hide a note that was saved later in another tab', async () => {
    const { user } = await reachCardForm()
    const saved = answer(PREFERENCES, null)
    await user.type(screen.getByLabelText('Note to the owner'), 'A wedding')
    await user.tab()
    await waitFor(() => expect([saved.length, sessionStorage.length]).toEqual([1, 0]))

    cleanup()
    openCheckout({
      groups: [cartGroup({ preferences: { pickup_time: null, return_time: null, note: 'A gig' } })],
    })
    expect(screen.getByLabelText('Note to the owner')).toHaveValue('A gig')
  })

  it('stop the payment, and stay as typed, when they cannot be saved', async () => {
    const { user } = await reachCardForm()
    refuse(PREFERENCES, 500, 'Broken')
    const cards = cardIs('requires_capture')
    await user.type(screen.getByLabelText('Note to the owner'), 'A wedding')
    await payWith(user, /^Approved/)
    await waitFor(() =>
      expect(screen.getByRole('region', { name: 'Payment' })).toHaveTextContent('could not be saved'),
    )
    expect(cards).toEqual([])
    expect(screen.getByLabelText('Note to the owner')).toHaveValue('A wedding')
  })
})

describe('paying in the sandbox', () => {
  it('asks for 3-D Secure, and lets a failed check be tried again', async () => {
    const { user } = await reachCardForm()
    const checkEnds = (status, message) =>
      answer('POST /api/demo/authenticate', { payment_intent: 'pi_1', status, message })
    cardIs('requires_action')
    const failures = checkEnds('requires_payment_method', 'The check failed.')
    await payWith(user, /^3-D Secure/)
    await press(user, 'Fail the check')
    expect(await screen.findByRole('alert')).toHaveTextContent('The check failed.')
    expect(failures).toEqual([{ client_secret: 'pi_1_secret', outcome: 'fail' }])

    checkEnds('requires_capture', null)
    answer('POST /api/cart/payment', PLACED)
    await press(user, 'Pay $605')
    await press(user, 'Pass the check')
    expect(await screen.findByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(screen.getByRole('region', { name: 'Summary' })).toHaveTextContent('Amount payable$605')
  })

  it('lets a decline be retried, and sends a double click once', async () => {
    const { user } = await reachCardForm()
    cardIs('requires_payment_method', 'Your card was declined.')
    await payWith(user, /^Declined/)
    expect(await screen.findByRole('alert')).toHaveTextContent('Your card was declined.')

    const cards = cardIs('requires_capture')
    const confirmations = answer('POST /api/cart/payment', PLACED)
    await press(user, /^Approved/)
    await user.dblClick(screen.getByRole('button', { name: 'Pay $605' }))
    expect(await screen.findByRole('link', { name: 'Go to Rentals' })).toHaveAttribute('href', '/rentals')
    expect(screen.getByRole('link', { name: 'Message the owner' })).toHaveAttribute('href', '/messages/4')
    expect(screen.getByText('Your request has been sent!')).toBeVisible()
    expect(cards).toEqual([{ client_secret: 'pi_1_secret', card: '4242424242424242' }])
    expect(confirmations).toEqual([{ payment_intent: 'pi_1', redirect_status: 'succeeded' }])
  })

  it('shows the server’s message for a 422', async () => {
    const { user } = await reachCardForm()
    cardIs('requires_capture')
    refuse('POST /api/cart/payment', 422, 'The payment is not authorised')
    await payWith(user, /^Approved/)
    expect(await screen.findByRole('alert')).toHaveTextContent('The payment is not authorised')
  })

  it('repeats only the confirmation when its answer was lost', async () => {
    const { user } = await reachCardForm()
    const cards = cardIs('requires_capture')
    refuse('POST /api/cart/payment', 500, 'Broken')
    await payWith(user, /^Approved/)
    expect(await screen.findByRole('alert')).toHaveTextContent(GENERAL_FAILURE)

    answer('POST /api/cart/payment', PLACED)
    await press(user, 'Pay $605')
    expect(await screen.findByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(cards).toHaveLength(1)
  })

  it('asks the server where to go when the group has left the cart', async () => {
    const { router } = openCheckout({ groups: [] })
    await waitFor(() => expect(router.refresh).toHaveBeenCalled())
  })
})

describe('paying with Stripe', () => {
  const settings = { stripePublishableKey: 'pk_test_1' }

  it('shows a decline, then confirms without leaving the page', async () => {
    const { user } = await reachCardForm({ settings })
    const confirmations = answer('POST /api/cart/payment', PLACED)
    expect(await screen.findByTestId('pi_1_secret')).toBeVisible()
    expect(loadStripe).toHaveBeenCalledWith('pk_test_1', { locale: 'en' })

    confirmPayment.mockResolvedValueOnce({ error: { type: 'card_error', message: 'Your card has expired.' } })
    await press(user, 'Pay $605')
    expect(await screen.findByRole('alert')).toHaveTextContent('Your card has expired.')

    confirmPayment.mockResolvedValueOnce({ paymentIntent: { id: 'pi_1' } })
    await press(user, 'Pay $605')
    expect(await screen.findByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(confirmPayment).toHaveBeenLastCalledWith(
      expect.objectContaining({ elements: 'elements', redirect: 'if_required' }),
    )
    expect(confirmations).toHaveLength(1)
  })

  it('takes a wallet in place of the card fields', async () => {
    const { user } = await reachCardForm({ settings })
    const confirmations = answer('POST /api/cart/payment', PLACED)
    confirmPayment.mockResolvedValueOnce({ paymentIntent: { id: 'pi_2' } })
    await press(user, 'Wallet')
    expect(await screen.findByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(confirmations).toEqual([{ payment_intent: 'pi_2', redirect_status: 'succeeded' }])
  })

  it('finishes on the way back from a bank, even when the webhook came first', async () => {
    const confirmations = answer('POST /api/cart/payment', PLACED)
    openCheckout({ settings, groups: [], returnedIntent: 'pi_9' })
    expect(await screen.findByRole('heading', { name: 'Request sent' })).toBeVisible()
    expect(confirmations).toEqual([{ payment_intent: 'pi_9', redirect_status: 'succeeded' }])
  })

  it('never falls back to the sandbox on a live site', async () => {
    await reachCardForm({ settings: { isDemo: false } })
    expect(screen.getByRole('alert')).toHaveTextContent('A card payment provider publishable key is required')
  })
})
