import { describe, expect, it } from 'vitest'
import { paymentRows } from '@/lib/orders/documents/payment-rows'
import { receiptRows } from '@/lib/orders/documents/receipt'
import { getMember } from '@/server/accounts'
import { readConversation } from '@/server/flows/order-conversation'
import { readReceipt } from '@/server/flows/order-receipt'
import { findOrderRecord } from '@/server/flows/order-record'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { ok } from '../../support/call-api'
import {
  answerClaim,
  booksOf,
  claim,
  day,
  enterCard,
  setStatus,
  newRequest,
  returnedRental,
} from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const WITH_DEPOSIT = { is_deposit: true, deposit: 500 }

const open = async ({ profile }, { id }) =>
  findOrderRecord(site.runtime, await getMember(site.runtime.db, profile.id), id)

/** The receipt's amounts by label, after checking them against the sandbox's books. */
async function receiptFor(reader, order) {
  const books = await booksOf(order)
  const { record } = await open(reader, order)
  const receipt = await readReceipt(site.runtime, record)
  const { listings: lines, currency, time_zone } = record.order
  const rows = receiptRows({ lines, currency, ...receipt, ...receipt.supplier })
  const all = [...rows.rental, ...rows.deposit, ...paymentRows(receipt.movements, time_zone)]
  const amounts = Object.fromEntries(all.map(({ label, cents }) => [label, cents]))

  const { depositHeld, awardedToOwner } = receipt.outcome
  expect(amounts['Paid by the renter']).toBe(books.captured - books.refunded)
  expect(amounts['Paid by the renter']).toBe(amounts['Total for the rental'] + depositHeld + awardedToOwner)
  return { ...receipt, amounts }
}

async function accepted() {
  const rental = await newRequest(WITH_DEPOSIT)
  const body = {
    legal_name: 'Øberg Hire',
    date_of_birth: '01/02/1990',
    abn: '51 824 753 556',
    is_gst_registered: true,
  }
  await ok('POST', '/api/settings/payouts', { ...rental.owner, body })
  await setStatus(rental.owner, rental.order, 'Accepted')
  return rental
}

describe('an order’s documents', () => {
  it('open for the parties and the operator only', async () => {
    const { owner, renter, order } = await newRequest()
    expect((await open(owner, order)).party).toBe('owner')
    expect((await open(renter, order)).party).toBe('renter')
    expect((await open(await newMember({ operator: true }), order)).party).toBeNull()
    expect(await open(await newMember(), order)).toBeNull()
    expect(await open(renter, { id: 'nonsense' })).toBeNull()
  })

  it('keep full names, phones and the address back until it is accepted', async () => {
    const { owner, renter, order } = await newRequest({ pickup_address: '12 Example Street' })
    const { first_name, last_name, name, phone } = owner.profile
    const { record } = await open(renter, order)
    expect(record).toMatchObject({ owner: { name, phone: null }, places: ['North Melbourne'] })
    expect((await readReceipt(site.runtime, record)).supplier).toBeNull()

    await setStatus(owner, order, 'Accepted')
    expect((await open(renter, order)).record).toMatchObject({
      owner: { name: `${first_name} ${last_name}`, phone },
      places: ['12 Example Street, North Melbourne'],
    })
  })

  it('hold what the parties wrote, oldest first', async () => {
    const { owner, renter, order } = await newRequest()
    const path = `/api/chats/${order.chat_id}/messages`
    await ok('POST', path, { ...renter, body: { text: 'Is 9 am fine?' } })
    await ok('POST', path, { ...owner, body: { text: 'Yes' } })
    expect(await readConversation(site.runtime, (await open(owner, order)).record)).toMatchObject({
      messages: [
        { by: 'renter', text: 'Is 9 am fine?' },
        { by: 'owner', text: 'Yes' },
      ],
      omitted: 0,
    })
  })
})

it('a receipt keeps the tax details that the owner had at acceptance', async () => {
  const { owner, renter, order } = await accepted()
  const body = { legal_name: 'Renamed Hire', date_of_birth: '01/02/1990', is_gst_registered: false }
  await ok('POST', '/api/settings/payouts', { ...owner, body })
  expect((await receiptFor(renter, order)).supplier).toEqual({
    legalName: 'Øberg Hire',
    abn: '51824753556',
    isGstRegistered: true,
  })
})

describe('a receipt agrees with the provider’s books', () => {
  it('once accepted, and when the owner cancels', async () => {
    const { owner, renter, order } = await accepted()
    expect(await receiptFor(renter, order)).toMatchObject({
      supplier: { legalName: 'Øberg Hire', abn: '51824753556' },
      amounts: { 'GST included in the rent': 909, 'Community fee': 500, 'Still held': 50_000 },
    })
    await setStatus(owner, order, 'Canceled')
    expect((await receiptFor(renter, order)).amounts).toMatchObject({
      'GST included in the rent': 0,
      'Paid by the renter': 0,
    })
  })

  it('after a late cancellation', async () => {
    const { renter, order } = await accepted()
    const { deadlines } = await ok('GET', `/api/orders/${order.id}`, renter)
    await advance((Date.parse(deadlines.pickup_opens_at) - site.runtime.clock.now()) / 3_600_000 - 30)
    await setStatus(renter, order, 'Canceled')
    expect((await receiptFor(renter, order)).amounts).toMatchObject({
      'Refund for the cancellation': -5000,
      'GST included in the rent': 455,
      'Paid by the renter': 5500,
    })
  })

  it('when the operator refunds a claim’s payout, and then the rent’s, instead of sending them', async () => {
    const { owner, renter, order } = await accepted()
    const operator = { ...(await newMember({ operator: true })), body: { message: 'Reviewed' } }
    async function giveBackHeldPayout() {
      await advance(0)
      const [held] = await ok('GET', '/api/admin/queue?filter=money', { token: operator.token })
      await ok('POST', `/api/admin/money-cases/${held.id}/refund`, operator)
      return (await receiptFor(renter, order)).amounts
    }
    await advance(10 * 24)
    for (const status of ['PickedUp', 'Returned']) await setStatus(owner, order, status)
    const damage = await claim(owner, order, 12_000, 'damage')
    await ok('POST', `/api/admin/members/${owner.profile.id}/suspend`, operator)
    await answerClaim(renter, order, damage, 'agree', { amount: 12_000 })

    expect(await giveBackHeldPayout()).toMatchObject({
      'Rent, including GST': 10_000,
      'Released to the renter': -12_000,
    })
    await advance(3 * 24)
    expect(await giveBackHeldPayout()).toMatchObject({
      'Given back by our team': -9150,
      'Rent, including GST': 850,
      'Paid by the renter': 1350,
    })
  })

  it('after a change of dates and a damage claim', async () => {
    const { owner, renter, order } = await accepted()
    const path = `/api/orders/${order.id}`
    const change = await ok('POST', `${path}/date-changes`, { ...owner, body: { end_date: day(13) } })
    await ok('POST', `${path}/date-changes/${change.id}/agree`, { ...renter, body: {} })
    const { client_secret } = await ok('POST', `${path}/date-changes/${change.id}/payment-intent`, renter)
    await enterCard(client_secret)
    await advance(11 * 24)

    for (const status of ['PickedUp', 'Returned']) await setStatus(owner, order, status)
    const claim = await ok('POST', `${path}/claims`, {
      ...owner,
      body: { amount: 12_050, reason: 'A cracked screen' },
    })
    await ok('POST', `${path}/claims/${claim.id}/agree`, { ...renter, body: {} })
    await advance(72)

    expect(await receiptFor(owner, order)).toMatchObject({
      dateChanges: [{ differenceCents: 10_500 }],
      amounts: {
        'Rent, including GST': 20_000,
        'GST included in the rent': 1818,
        'Awarded to the owner for a claim': -12_050,
        'Released to the renter': -37_950,
      },
    })
  })
})

it('a receipt names no claim of the renter’s when the operator cancels over the owner’s', async () => {
  const { owner, renter, order } = await returnedRental()
  await claim(owner, order, 3000, 'damage')
  const operator = await newMember({ operator: true })
  await ok('POST', `/api/admin/orders/${order.id}/cancel`, {
    ...operator,
    body: { message: 'Never happened' },
  })

  const { amounts } = await receiptFor(renter, order)
  expect([amounts['Refund for the cancellation'], amounts['Refund for a claim']]).toEqual([
    -10_000,
    undefined,
  ])
})
