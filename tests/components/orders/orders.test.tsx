import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { OrderList } from '@/components/orders/list/order-list'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { lending, order, RENTAL_ID } from '../../support/rental-fixtures'
import { ShownAlerts } from '../../support/shown-alerts'

const MOVE = `POST /api/orders/${RENTAL_ID}/status`

const metaOf = (items) => ({ current_page: 1, last_page: 1, total: items.length })
const listIs = (role, items, meta = metaOf(items)) =>
  answer(`GET /api/rentals/${role === 'owner' ? 'lessor' : 'tenant'}`, items, meta)

async function openList(items, { role = items[0].role, page = 1, meta = metaOf(items) } = {}) {
  const reads = listIs(role, items, meta)
  const view = { role, tab: role === 'owner' ? 'new' : 'active', page }
  const list = (
    <>
      <OrderList view={view} initialOrders={{ items, meta }} />
      <ShownAlerts />
    </>
  )
  const rendered = renderApp(list, { profile: PROFILE })
  await waitFor(() => expect(reads).toHaveLength(1))
  return rendered
}

const press = (user, name) => user.click(screen.getByRole('button', { name }))
const buttons = () =>
  within(screen.getByRole('article'))
    .queryAllByRole('button')
    .map((button) => button.textContent)

describe('rentals', () => {
  it('shows the total, the chat and only the offered actions, and links to the order', async () => {
    await openList([order()])
    expect(screen.getByRole('article')).toHaveTextContent('$105 plus $500 deposit')
    expect(screen.getByRole('link', { name: /^Message/ })).toHaveAttribute('href', '/messages/4')
    expect(buttons()).toEqual(['Cancel request'])
    expect(screen.getByRole('link', { name: 'View order' })).toHaveAttribute('href', `/rentals/${RENTAL_ID}`)
  })

  it('shows contact and pickup details once accepted', async () => {
    const contact = {
      full_name: 'Mia Tran',
      phone: '+61491570156',
      pickup_address: '1 Errol St',
      pickup_hours: null,
    }
    await openList([order({ status: 'Accepted', contact, actions: [] })])
    expect(screen.getByRole('link', { name: '+61 491 570 156' })).toHaveAttribute('href', 'tel:+61491570156')
    expect(screen.getByText('1 Errol St')).toBeVisible()
    expect(buttons()).toEqual([])
  })

  it('keeps a time of day on one line', async () => {
    await openList([order()])
    expect(screen.getByRole('article').textContent).toMatch(/\d:\d\d\u00a0[ap]m/)
  })

  it('leaves a page past the end for the last one', async () => {
    const meta = { current_page: 3, last_page: 2, total: 30 }
    const { router } = await openList([], { role: 'renter', page: 3, meta })
    expect(router.replace).toHaveBeenCalledWith('/rentals/active?page=2')
  })
})

describe('lendings', () => {
  it('says what accepting charges, and follows the capture to its end', async () => {
    const { user } = await openList([lending({ owner_earnings: 9150, deposit_cost: 850 })])
    await press(user, 'Accept')
    expect(screen.getByRole('dialog')).toHaveTextContent(
      'The renter’s card is charged $605.00 now, including the $500.00 deposit. You earn $91.50 after the $8.50 card fee on the deposit',
    )
    const capturing = lending({ is_capturing: true, actions: [] })
    answer(MOVE, capturing)
    answer(`GET /api/orders/${RENTAL_ID}`, capturing)
    await press(user, 'Accept request')
    expect(await screen.findByText(/we are charging the renter’s card now/)).toBeVisible()

    listIs('owner', [])
    answer(`GET /api/orders/${RENTAL_ID}`, lending({ status: 'Accepted' }))
    expect(await screen.findByText(/^Request accepted/, {}, { timeout: 10_000 })).toBeVisible()
    expect(await screen.findByRole('heading', { name: 'No new requests' })).toBeVisible()
  })

  it('says so when the card cannot be charged', async () => {
    const { user } = await openList([lending()])
    answer(MOVE, lending({ status: 'Canceled', actions: [] }))
    await press(user, 'Accept')
    await press(user, 'Accept request')
    expect(await screen.findByText(/^The card could not be charged/)).toBeVisible()
  })

  it('asks before declining, and keeps the message through a failure', async () => {
    const { user } = await openList([lending()])
    refuse(MOVE, 500, 'Broken')
    await press(user, 'Decline')
    await user.type(screen.getByLabelText('Message to Zoë N. (optional)'), 'Away')
    await press(user, 'Decline request')
    expect(await screen.findByRole('alert')).toHaveTextContent('Server error')

    const sent = answer(MOVE, lending({ status: 'Declined', actions: [] }))
    await press(user, 'Decline request')
    expect(await screen.findByText(/^Request declined/)).toBeVisible()
    expect(sent).toEqual([{ status: 'Declined', message: 'Away' }])
  })

  it('shows a stale tab the refusal and the order as it now is', async () => {
    const { user } = await openList([lending()])
    refuse(MOVE, 409, 'This request was already declined')
    listIs('owner', [lending({ status: 'Declined', actions: [] })])
    await press(user, 'Accept')
    await press(user, 'Accept request')
    expect(await screen.findByText('This request was already declined')).toBeVisible()
    await waitFor(() => expect(buttons()).toEqual([]))
  })
})
