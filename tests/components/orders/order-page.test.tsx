import { cleanup, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { OrderPage } from '@/components/orders/page/order-page'
import { publicListing, searchResult } from '../../support/listing-fixtures'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import {
  claim,
  dateChange,
  lending,
  money,
  order,
  orderLine,
  RENTAL_ID,
  SERVER_NOW,
  settlement,
} from '../../support/rental-fixtures'
import { ShownAlerts } from '../../support/shown-alerts'

const ORDER = `/api/orders/${RENTAL_ID}`
const CHARGED = money({ charged: 60_500, deposit_held: 50_000 })
const CLAIMABLE = {
  status: 'Returned',
  actions: [],
  claim_options: { kinds: ['damage', 'late'], max_amount: 50_000 },
}

const orderIs = (subject) => answer(`GET /api/rentals/by-order/${RENTAL_ID}`, [subject])
const press = (user, name) => user.click(screen.getByRole('button', { name }))
const section = (name) => screen.getByRole('region', { name })
const actions = () =>
  within(section('Actions'))
    .queryAllByRole('button')
    .map((button) => button.textContent)

async function openOrder(subject) {
  const reads = orderIs(subject)
  const page = (
    <>
      <OrderPage initialOrder={subject} />
      <ShownAlerts />
    </>
  )
  const { user } = renderApp(page, { profile: PROFILE })
  await waitFor(() => expect(reads).toHaveLength(1))
  return user
}

describe('the order page', () => {
  it('tells a renter how to get out of a rental from the pickup day on', async () => {
    await openOrder(
      order({ ...CLAIMABLE, status: 'Accepted', today: '08/03/2027', open_handovers: ['pickup'] }),
    )
    expect(actions()).toEqual(['Record pickup', 'Report a problem'])
    expect(section('Actions')).toHaveTextContent('ask Mia T. to cancel, or report a problem to make a claim')
  })

  it('does not call the price of a finished order payable', async () => {
    await openOrder(order({ status: 'Canceled', actions: [] }))
    expect(section('Items and price')).toHaveTextContent('Total with deposit$605')
  })

  it('leads with saying that all is well once the gear is back', async () => {
    await openOrder(order({ ...CLAIMABLE, actions: ['Completed'], open_handovers: ['return'] }))
    expect(actions()).toEqual(['All is well', 'Record return', 'Report a problem'])
  })

  it('shows what saying that all is well sends, and when', async () => {
    const completion = { to_renter: 38_000, to_owner: 9150 }
    const user = await openOrder(lending({ ...CLAIMABLE, actions: ['Completed'], completion }))
    await press(user, 'All is well')
    expect(section('Where the money goes')).toHaveTextContent(
      /^Refunded to .*Now\$380\.00Paid to youWhen the rental completes\$91\.50$/,
    )
  })

  it.each([
    ['Accepted', 'Pickup and return', true],
    ['Canceled', 'The owner', false],
  ])('asks to agree on an address only while there is a meeting to come: %s', async (status, name, asks) => {
    const contact = { full_name: 'Mia Tran', phone: null, pickup_address: null, pickup_hours: null }
    await openOrder(order({ status, contact, actions: [] }))
    expect(section(name).textContent.includes('agree on it by message')).toBe(asks)
  })

  it('speaks of checking in to a studio', async () => {
    const listings = [orderLine({ type: 'location', kit: [] })]
    await openOrder(
      order({ status: 'Accepted', actions: ['PickedUp'], open_handovers: ['pickup'], listings }),
    )
    expect(actions()).toEqual(['Record check-in'])
  })

  it('sends an owner who is owed to the payout settings', async () => {
    await openOrder(
      lending({ status: 'Canceled', actions: [], money: money({ charged: 60_500, payout_owed: 5000 }) }),
    )
    expect(section('Money so far')).toHaveTextContent('Owed to you$50.00')
    expect(screen.getByRole('link', { name: /payout settings/ })).toHaveAttribute('href', '/settings/payouts')
  })

  it('warns the owner of overdue gear, and suggests the late charge', async () => {
    const threatened = { order_id: RENTAL_ID, start_date: '13/03/2027', listing_name: 'Sony FX3' }
    const late = {
      is_overdue: true,
      late_days: 2,
      suggested_late_charge: 20_000,
      threatened_rental: threatened,
    }
    const user = await openOrder(lending({ ...CLAIMABLE, ...late, status: 'PickedUp', money: CHARGED }))
    expect(screen.getByRole('alert')).toHaveTextContent(
      '2 days overdueThe suggested late charge is $200.00 so far.',
    )
    expect(screen.getByText(/Sony FX3 is booked again from Sat 13 Mar 2027/)).toBeVisible()
    await press(user, 'Report a problem')
    expect(screen.getByLabelText('Amount')).toHaveValue('200.00')
  })
})

describe('cancelling', () => {
  const quoteIs = (tier, rent, fee) =>
    answer(`GET ${ORDER}/cancellation`, {
      tier,
      refund: 50_000 + rent + fee,
      released: 0,
      rent_refund: rent,
      fee_refund: fee,
      deposit_refund: 50_000,
      kept: 10_500 - rent - fee,
      valid_until: null,
    })

  it('sends the refund that it showed, and shows the new one when the terms have moved', async () => {
    quoteIs('full', 10_000, 500)
    const user = await openOrder(order({ status: 'Accepted', money: CHARGED }))
    expect(await screen.findByText('Cancelling is free.')).toBeVisible()
    await press(user, 'Cancel rental')
    expect(await screen.findByText('$605.00', { selector: 'form *' })).toBeVisible()
    await user.type(screen.getByLabelText(/^Message to/), 'Rained out')

    const sent = refuse(`POST ${ORDER}/status`, 409, 'The refund has changed')
    quoteIs('half', 5000, 0)
    await press(user, 'Cancel rental')
    expect(await screen.findByText(/half the rent comes back.*costs you \$55\.00/)).toBeVisible()
    expect(sent).toEqual([{ status: 'Canceled', message: 'Rained out', refund: 60_500 }])
    expect(screen.getByText('The refund has changed')).toBeVisible()
    expect(screen.getByLabelText(/^Message to/)).toHaveValue('Rained out')
  })

  it('cannot be confirmed without a refund on show', async () => {
    refuse(`GET ${ORDER}/cancellation`, 500, 'Broken')
    const user = await openOrder(order({ status: 'Accepted' }))
    await press(user, 'Cancel rental')
    await screen.findByRole('button', { name: 'Try again' })
    expect(screen.getByRole('button', { name: 'Cancel rental' })).toBeDisabled()
  })

  it('offers similar listings when the owner cancelled', async () => {
    answer('GET /api/favourites', [])
    answer('GET /api/products/7', publicListing())
    const found = [searchResult({ name: 'Sony FX3' }), searchResult({ id: 8, name: 'Canon C70' })]
    const searches = answer('POST /api/products/filter', found, { current_page: 1, last_page: 1, total: 2 })
    const events = [{ type: 'Canceled', by: 'owner', at: SERVER_NOW, message: null }]
    await openOrder(order({ status: 'Canceled', actions: [], events }))

    await screen.findByText('Canon C70')
    expect(section('Similar listings free on your dates')).not.toHaveTextContent('Sony FX3')
    expect(searches).toMatchObject([
      { category_id: [1], lat: -37.8, start_date: '08/03/2027', end_date: '10/03/2027' },
    ])
  })
})

describe('a handover', () => {
  it('keeps a half-made record when closed, and records what is unticked as missing', async () => {
    const user = await openOrder(order({ status: 'Accepted', actions: [], open_handovers: ['pickup'] }))
    await press(user, 'Record pickup')
    await user.click(screen.getByRole('checkbox', { name: 'Sony FX3' }))
    await user.type(screen.getByLabelText(/^Serial numbers/), 'A1, B2,{Enter}')
    await press(user, 'Go back')
    await press(user, 'Record pickup')
    expect(screen.getByText('1 item will be recorded as missing.')).toBeVisible()

    const sent = answer(`POST ${ORDER}/handovers`, order())
    await press(user, 'Confirm pickup')
    expect(await screen.findByText('Pickup recorded')).toBeVisible()
    expect(sent).toEqual([
      {
        kind: 'pickup',
        checklist: [
          { listing_id: 7, name: 'Sony FX3', is_present: true },
          { listing_id: 7, name: '2 × Battery', is_present: false },
        ],
        serial_numbers: [
          { listing_id: 7, serial: 'A1' },
          { listing_id: 7, serial: 'B2' },
        ],
      },
    ])
  })
})

describe('claims', () => {
  it('checks the amount, and keeps the words when a stale tab is refused', async () => {
    const user = await openOrder(lending(CLAIMABLE))
    const sent = refuse(`POST ${ORDER}/claims`, 409, 'The claim window has closed')
    await press(user, 'Report a problem')
    await user.type(screen.getByLabelText('Amount'), '501')
    await user.type(screen.getByLabelText('What happened'), 'Cracked')
    await press(user, 'Make claim')
    expect(screen.getByRole('alert')).toHaveTextContent('You can claim at most $500.00')

    orderIs(lending({ status: 'Expired', actions: [] }))
    await user.clear(screen.getByLabelText('Amount'))
    await user.type(screen.getByLabelText('Amount'), '19.99')
    await press(user, 'Make claim')
    expect(await screen.findByText('The claim window has closed')).toBeVisible()
    expect(sent).toEqual([{ items: [{ kind: 'damage', amount: 1999 }], reason: 'Cracked' }])
    expect(screen.getByText('Expired')).toBeInTheDocument()
    expect(screen.getByLabelText('What happened')).toHaveValue('Cracked')
  })

  it('keeps an unsent claim through a reload, and forgets it once sent', async () => {
    async function reopen() {
      cleanup()
      const user = await openOrder(lending(CLAIMABLE))
      await press(user, 'Report a problem')
      return user
    }
    const writer = await reopen()
    await writer.type(screen.getByLabelText('Amount'), '80')
    await writer.type(screen.getByLabelText('What happened'), 'Cracked')

    const sent = answer(`POST ${ORDER}/claims`, claim())
    await press(await reopen(), 'Make claim')
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect(sent).toEqual([{ items: [{ kind: 'damage', amount: 8000 }], reason: 'Cracked' }])

    await reopen()
    expect(screen.getByLabelText('What happened')).toHaveValue('')
  })

  it('rejects a claim with a reason', async () => {
    const user = await openOrder(order({ status: 'Disputed', actions: [], claims: [claim()] }))
    const sent = answer(`POST ${ORDER}/claims/3/reject`, order())
    await press(user, 'Reject')
    await user.type(screen.getByLabelText('Message (optional)'), 'It was like that')
    await press(user, 'Reject claim')
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect(sent).toEqual([{ message: 'It was like that' }])
  })

  it('adds damage to the late days that it suggests, within the deposit', async () => {
    const user = await openOrder(lending({ ...CLAIMABLE, late_days: 2, suggested_late_charge: 20_000 }))
    const sent = answer(`POST ${ORDER}/claims`, claim())
    await press(user, 'Report a problem')
    await press(user, 'Add another problem')
    await user.type(screen.getByLabelText('Amount for damage'), '3010')
    await user.type(screen.getByLabelText('What happened'), 'Late and cracked')
    await user.type(screen.getByLabelText('Amount for damage'), '{Backspace}')
    await press(user, 'Make claim')
    expect(screen.getByRole('alert')).toHaveTextContent('Together these can be at most $500.00')

    await user.type(screen.getByLabelText('Amount for damage'), '{Backspace}')
    await press(user, 'Make claim')
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect(sent[0].items).toEqual([
      { kind: 'late', amount: 20_000 },
      { kind: 'damage', amount: 3000 },
    ])
  })

  it('agrees to the sums on screen, and shows the new ones when the claim was raised meanwhile', async () => {
    const disputed = (fields) =>
      order({ status: 'Disputed', actions: [], money: CHARGED, claims: [claim(fields)] })
    const user = await openOrder(disputed())
    await press(user, 'Agree')
    expect(section('Where the money goes')).toHaveTextContent(/^Paid to Mia T\.\$120\.50$/)
    expect(screen.getByRole('dialog')).toHaveTextContent('deposit included, stays where it is')

    const sent = refuse(`POST ${ORDER}/claims/3/agree`, 409, 'This claim has changed')
    orderIs(disputed({ amount: 40_000, settlements: { agree: settlement({ to_owner: 40_000 }) } }))
    await press(user, 'Agree to claim')
    await screen.findByText('This claim has changed')
    expect(section('Where the money goes')).toHaveTextContent('$400.00')
    await press(user, 'Agree to claim')
    await waitFor(() => expect(sent).toHaveLength(2))
    expect(sent).toMatchObject([
      { amount: 12_050, shown: { to_renter: 0, to_owner: 12_050 } },
      { amount: 40_000, shown: { to_renter: 0, to_owner: 40_000 } },
    ])
  })

  it('offers only less than is claimed', async () => {
    const user = await openOrder(order({ status: 'Disputed', actions: [], claims: [claim()] }))
    const sent = answer(`POST ${ORDER}/claims/3/offer`, order())
    await press(user, 'Offer less')
    await user.type(screen.getByLabelText('Your offer'), '121')
    await press(user, 'Make offer')
    expect(screen.getByRole('alert')).toHaveTextContent('Offer less than $120.50')

    await user.type(screen.getByLabelText('Your offer'), '{Backspace}')
    await press(user, 'Make offer')
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect(sent).toMatchObject([{ amount: 1200 }])
  })

  it('lets its maker change it, and says what withdrawing it would leave', async () => {
    const own = claim({
      actions: ['change', 'withdraw', 'reply'],
      settlements: { withdraw: settlement() },
      change_options: CLAIMABLE.claim_options,
    })
    const user = await openOrder(lending({ status: 'Disputed', actions: [], money: CHARGED, claims: [own] }))
    await press(user, 'Withdraw')
    expect(screen.getByRole('dialog')).toHaveTextContent(
      /No money moves\..*Claims stay open until Mon 1 Mar 2027/,
    )
    await press(user, 'Go back')

    const sent = answer(`PATCH ${ORDER}/claims/3`, claim())
    await press(user, 'Change')
    expect(screen.getByLabelText('Amount')).toHaveValue('120.50')
    await user.clear(screen.getByLabelText('Amount'))
    await user.type(screen.getByLabelText('Amount'), '90')
    await press(user, 'Change claim')
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    expect(sent).toMatchObject([{ items: [{ kind: 'damage', amount: 9000 }] }])
  })

  it('keeps a half-made change only while the claim is as it was', async () => {
    async function openChange(amount) {
      cleanup()
      const items = [{ kind: 'damage', amount }]
      const own = claim({ items, amount, actions: ['change'], change_options: CLAIMABLE.claim_options })
      const user = await openOrder(lending({ status: 'Disputed', actions: [], claims: [own] }))
      await press(user, 'Change')
      return user
    }
    const user = await openChange(12_050)
    await user.clear(screen.getByLabelText('Amount'))
    await user.type(screen.getByLabelText('Amount'), '90')
    await press(user, 'Go back')

    await openChange(12_050)
    expect(screen.getByLabelText('Amount')).toHaveValue('90')

    await openChange(30_000)
    expect(screen.getByLabelText('Amount')).toHaveValue('300.00')
  })

  it('shows the refund that an agreed no-show sent, and not the rent alone', async () => {
    const items = [{ kind: 'no_show', amount: 10_000 }]
    const noShow = { by: 'renter', kind: 'no_show', items, amount: 10_000, first_amount: 10_000 }
    const claims = [claim({ ...noShow, status: 'agreed', awarded: 60_500, actions: [] })]
    const refunded = money({ charged: 60_500, refunded: 60_500, awarded_to_renter: 10_000 })
    await openOrder(order({ status: 'Canceled', actions: [], claims, money: refunded }))

    expect(section('Claim: no show')).toHaveTextContent('$605.00 goes back to you')
    for (const name of ['Claim: no show', 'Money so far']) expect(section(name)).not.toHaveTextContent('$100')
  })

  it('shows the operator’s decision and what it awards', async () => {
    const events = [{ type: 'OperatorDecided', by: 'operator', at: SERVER_NOW, message: 'Half is wear' }]
    const claims = [claim({ status: 'decided', awarded: 6025, actions: [] })]
    await openOrder(order({ status: 'PickedUp', actions: [], claims, events }))
    expect(screen.getByText('Our team’s decision').parentElement).toHaveTextContent('Half is wear')
    expect(section('Claim: damage')).toHaveTextContent('$60.25 goes to Mia T. from the deposit.')
  })
})

describe('a new return date', () => {
  it('is named in the timeline', async () => {
    const proposed = {
      type: 'DateChangeProposed',
      by: 'owner',
      at: SERVER_NOW,
      message: null,
      end_date: '11/03/2027',
    }
    await openOrder(order({ status: 'Accepted', actions: [], events: [proposed] }))
    expect(section('Timeline')).toHaveTextContent('Mia T. proposed a new return date: Thu 11 Mar 2027')
  })

  it('shows the owner what they give up, and refreshes when the proposal is gone', async () => {
    const change = dateChange({ difference: -10_500, owner_difference: -10_000 })
    const user = await openOrder(lending({ status: 'PickedUp', actions: [], date_change: change }))
    expect(section('New return date')).toHaveTextContent('You give up$100.00')

    refuse(`POST ${ORDER}/date-changes/${change.id}/agree`, 409, 'This proposal was withdrawn')
    orderIs(lending({ status: 'PickedUp', actions: [] }))
    await press(user, 'Agree to new date')
    expect(await screen.findByText('This proposal was withdrawn')).toBeVisible()
    await waitFor(() => expect(screen.queryByRole('region', { name: 'New return date' })).toBeNull())
  })

  it('blocks other people’s days but not its own, and cannot propose a refused day', async () => {
    const user = await openOrder(order({ status: 'Accepted', actions: [], can_change_dates: true }))
    answer('GET /api/products/7/availability', {
      today: '01/03/2027',
      unavailable_days: ['09/03/2027', '12/03/2027'],
    })
    refuse(`GET ${ORDER}/date-changes/preview`, 409, 'Sony FX3 is not free')
    await press(user, 'Change return date')
    expect(screen.getByRole('group', { name: 'Return date' })).toHaveFocus()
    expect(await screen.findByRole('button', { name: 'Tuesday 9 March 2027' })).toHaveAttribute(
      'aria-disabled',
      'false',
    )
    expect(screen.getByRole('button', { name: 'Friday 12 March 2027' })).toHaveAttribute(
      'aria-disabled',
      'true',
    )
    await press(user, 'Saturday 13 March 2027')
    expect(await screen.findByText('Sony FX3 is not free')).toBeVisible()
    expect(screen.getByRole('button', { name: 'Propose date' })).toBeDisabled()
  })
})
