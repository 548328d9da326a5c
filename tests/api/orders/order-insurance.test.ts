import { describe, expect, it } from 'vitest'
import { call, ok } from '../../support/call-api'
import { insure, requireInsurance, savePolicy } from '../../support/insurance'
import {
  addToCart,
  confirmPayment,
  day,
  enterCard,
  setStatus,
  newGroup,
  pay,
  readOrder,
  startCheckout,
} from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'
import { postgresUrl } from '../../support/test-database'
import { fetchAs, greyPicture, PDF, sendCertificate, storedKeys } from '../../support/uploads'

const site = startSite()

async function insuredGroup(...certificate) {
  const parts = await newGroup()
  await requireInsurance(parts.owner)
  await insure(parts.renter, ...certificate)
  return parts
}

async function insuredRequest(...certificate) {
  const parts = await insuredGroup(...certificate)
  return { ...parts, order: await pay(parts.renter, parts.group) }
}

const insuranceOn = async (member, order) => (await readOrder(member, order)).insurance
const openCertificate = (member, order) => fetchAs(member, `/api/orders/${order.id}/certificate`)
const removePolicy = (renter) => ok('DELETE', '/api/settings/insurance', renter)

async function countFiles() {
  await advance(0)
  return (await storedKeys(site.runtime)).length
}

async function expectHidden(owner, order) {
  expect(await insuranceOn(owner, order)).toBeNull()
  expect((await openCertificate(owner, order)).status).toBe(404)
}

async function complete({ owner, renter, order }) {
  await setStatus(owner, order, 'Accepted')
  await advance(10 * 24)
  for (const status of ['PickedUp', 'Returned', 'Completed']) await setStatus(owner, order, status)
  expect((await setStatus(renter, order, 'Completed')).data.status).toBe('Completed')
}

describe('an owner who requires insurance', () => {
  it('sees the insurer, expiry and certificate of a request, as do only its renter and the operator', async () => {
    const { owner, renter, order } = await insuredRequest()
    const [request] = await ok('GET', '/api/rentals/lessor?status=new', owner)
    expect(request.insurance).toEqual({
      insurer: 'Wattle Mutual',
      expires_on: day(200),
      certificate_url: `/api/orders/${order.id}/certificate`,
      certificate_format: 'pdf',
      since_request: null,
    })
    expect(JSON.stringify(request)).not.toMatch(/WM-0042|cover\.pdf/)

    const readers = [owner, renter, await newMember({ operator: true }), await newMember(), null]
    const answers = await Promise.all(readers.map((reader) => openCertificate(reader, order)))
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 401])
    expect([await answers[0].text(), answers[0].headers.get('cache-control')]).toEqual([
      PDF,
      'private, no-store',
    ])
  })

  it('sees nothing of a request that was sent before they required it', async () => {
    const { owner, renter, group } = await newGroup()
    await insure(renter)
    const order = await pay(renter, group)
    await requireInsurance(owner)
    await expectHidden(owner, order)
  })

  it('keeps what the request showed when the renter swaps or removes it, and is told so', async () => {
    const { owner, renter, order } = await insuredRequest()
    await sendCertificate(renter, `${PDF} of somebody else`)
    expect((await insuranceOn(owner, order)).since_request).toBe('changed')

    await savePolicy(renter, { insurer: 'Banksia General' })
    await removePolicy(renter)
    await advance(0)
    expect(await insuranceOn(owner, order)).toMatchObject({
      insurer: 'Wattle Mutual',
      since_request: 'removed',
    })
    expect(await (await openCertificate(owner, order)).text()).toBe(PDF)
  })
})

describe('the sight of it ends', () => {
  it.each([
    ['declined', ({ owner, order }) => setStatus(owner, order, 'Declined')],
    ['cancelled', ({ renter, order }) => setStatus(renter, order, 'Canceled')],
    ['left to expire', () => advance(48)],
  ])('at once when the request is %s, and the renter keeps their own', async (_, end) => {
    const request = await insuredRequest()
    await end(request)
    await expectHidden(request.owner, request.order)
    await advance(0)
    expect(await (await fetchAs(request.renter, '/api/settings/insurance/certificate')).text()).toBe(PDF)
  })

  it('30 days after the rental is complete', async () => {
    const request = await insuredRequest()
    await complete(request)
    await advance(30 * 24 - 1)
    expect((await openCertificate(request.owner, request.order)).status).toBe(200)
    await advance(1)
    await expectHidden(request.owner, request.order)
  })

  it('when the renter closes their account', async () => {
    const request = await insuredRequest()
    const { renter } = request
    await complete(request)
    const before = await countFiles()
    await ok('POST', '/api/settings/account/close', { ...renter, body: { email: renter.profile.email } })
    await expectHidden(request.owner, request.order)
    expect(await countFiles()).toBe(before - 1)
  })

  it.each([
    ['PDF', () => []],
    ['photo', async () => [await greyPicture(200, 300).png().toBuffer(), 'cover.png']],
  ])('and a removed %s is deleted with the last order that has it', async (_, certificate) => {
    const { owner, renter, listing, order } = await insuredRequest(...(await certificate()))
    const second = await pay(renter, await addToCart(renter, listing, day(20), day(22)))
    const before = await countFiles()
    await removePolicy(renter)

    await setStatus(owner, order, 'Declined')
    expect(await countFiles()).toBe(before)
    expect((await openCertificate(owner, second)).status).toBe(200)
    await setStatus(owner, second, 'Declined')
    expect(await countFiles()).toBe(before - 1)
  })
})

it.runIf(postgresUrl)(
  'a policy removed as the payment lands leaves either no order or its certificate',
  async () => {
    for (let round = 0; round < 5; round++) {
      const { owner, renter, group } = await insuredGroup()
      const payment = await enterCard(await startCheckout(renter, group))
      const [confirmed] = await Promise.all([confirmPayment(renter, payment), removePolicy(renter)])
      await advance(0)

      expect(confirmed.status).toBeLessThan(500)
      const order = await call('GET', `/api/orders/${group.id}`, owner)
      expect((await openCertificate(owner, group)).status).toBe(order.status)
    }
  },
)
