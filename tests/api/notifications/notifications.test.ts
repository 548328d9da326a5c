import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { members } from '@/server/accounts/tables'
import { notifyMember, readNotificationSettings } from '@/server/notifications'
import { abandonOrdersAfterEach } from '../../support/abandon-orders'
import { call, dispatch, ok } from '../../support/call-api'
import {
  answerProposal,
  mailAbout,
  setStatus,
  newRental,
  newRequest,
  pickedUpRental,
  propose,
  returnedRental,
} from '../../support/orders'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()
abandonOrdersAfterEach(site)

const SETTINGS = '/api/settings/notifications'
const textsOf = async ({ profile }) => (await inboxOf(profile.phone)).map(({ text }) => text)
const choose = ({ token }, body) => call('POST', SETTINGS, { token, body })
const update = ({ profile }, changes) =>
  site.runtime.db.update(members).set(changes).where(eq(members.id, profile.id))
const tell = ({ profile }, topic) =>
  notifyMember(site.runtime, site.runtime.db, profile.id, {
    topic,
    subject: 'News',
    paragraphs: ['Hello'],
    sms: 'Hello',
  })

describe("an order's notices", () => {
  it('text the party who did not act, and warn the owner once before a request expires', async () => {
    const { owner, renter, order } = await newRequest()
    expect(await textsOf(owner)).toEqual([
      expect.stringMatching(new RegExp(`^Kitaroo: .* wants to rent Sony FX3.*/lendings/${order.id}$`)),
    ])
    expect(await textsOf(renter)).toEqual([])

    await advance(35)
    expect(await mailAbout(owner, 'Request about to expire')).toEqual([])
    await advance(14)
    expect(await mailAbout(owner, 'Request about to expire')).toHaveLength(1)
    expect((await textsOf(renter))[0]).toContain('expired')
  })

  it("remind both at 9 am in the listing's zone on the eve of the pickup and of the return", async () => {
    const location = { suburb: 'Perth', post_code: '6000', coords: { lat: -31.95, long: 115.86 } }
    const { owner, renter, reach } = await newRental({ location })
    await reach(3)
    for (const member of [owner, renter]) {
      for (const subject of ['Pickup tomorrow', 'Return tomorrow']) {
        expect(await mailAbout(member, subject)).toMatchObject([
          { sent_at: expect.stringContaining('T01:00'), text: expect.stringContaining('Perth time') },
        ])
      }
    }
  })

  it('remind nobody of a cancelled rental, and follow a new return date', async () => {
    const cancelled = await newRental()
    await setStatus(cancelled.renter, cancelled.order, 'Canceled')
    const { owner, renter, order, dayOf, reach } = await pickedUpRental({ days: 5 })
    await answerProposal(owner, order, await propose(renter, order, dayOf(2)), 'agree')
    await reach(1)
    expect(await mailAbout(renter, 'Return tomorrow')).toHaveLength(1)
    expect(await mailAbout(cancelled.renter, 'Pickup tomorrow')).toEqual([])
  })

  it('say "You" to the party who acted, and name them to the other', async () => {
    const { owner, renter, order } = await newRequest()
    await setStatus(owner, order, 'Declined')
    expect((await mailAbout(owner, 'Request declined'))[0].text).toContain('You declined the request')
    expect((await mailAbout(renter, 'Request declined'))[0].text).toContain(`${owner.profile.name} declined`)

    const rental = await newRental()
    await setStatus(rental.renter, rental.order, 'Canceled')
    expect((await mailAbout(rental.renter, 'Rental cancelled'))[0].text).toContain('You cancelled the rental')
    expect((await mailAbout(rental.owner, 'Rental cancelled'))[0].text).not.toContain('You cancelled')
  })

  it('tell of the refund and the payout, or that the payout must wait', async () => {
    const paid = await returnedRental()
    const unpaid = await returnedRental()
    const [payout] = await ok('GET', '/api/settings/payouts', unpaid.owner)
    await ok('DELETE', `/api/settings/payouts/${payout.id}`, unpaid.owner)
    await advance(49)
    expect(await mailAbout(paid.renter, 'Refund of US$500')).toHaveLength(1)
    // $100 of rent, less the card fee on the deposit.
    expect(await mailAbout(paid.owner, 'Payout of US$91.50')).toHaveLength(1)
    expect(await mailAbout(paid.owner, 'US$91.50')).toEqual([])
    expect(await mailAbout(unpaid.owner, 'US$91.50')).toMatchObject([
      { text: expect.stringContaining('/settings/payouts') },
    ])
    expect(await mailAbout(unpaid.owner, 'Payout')).toEqual([])
  })
})

describe('at night', () => {
  const overdueTexts = async ({ profile }) =>
    (await inboxOf(profile.phone)).filter(({ text }) => text.includes('overdue'))

  it("an overdue e-mail goes at once, and its text at 8 am in each member's own zone", async () => {
    const { owner, renter, reach } = await pickedUpRental()
    await update(owner, { suburb: 'Brisbane', postCode: '4000' })
    await update(renter, { suburb: 'Perth', postCode: '6000' })
    await reach(3, 1)
    expect(await mailAbout(renter, 'Overdue')).toHaveLength(1)
    expect(await overdueTexts(renter)).toEqual([])
    await reach(3, 12)
    expect(await overdueTexts(owner)).toMatchObject([{ sent_at: expect.stringContaining('T22:00') }])
    expect(await overdueTexts(renter)).toMatchObject([{ sent_at: expect.stringContaining('T00:00') }])
  })

  it("a member's act is texted at once, and drops the reminder that it outdates", async () => {
    const { owner, renter, order, reach } = await pickedUpRental()
    await reach(3, 2)
    await setStatus(owner, order, 'Returned')
    expect((await textsOf(renter))[0]).toContain('recorded as returned')
    await reach(3, 12)
    expect(await overdueTexts(renter)).toEqual([])
  })

  it('a waiting text is not sent to a member who has since turned it off', async () => {
    const { owner, renter, reach } = await pickedUpRental()
    await reach(3, 2)
    await choose(renter, { topic: 'claims', sms: false })
    await reach(3, 12)
    expect(await overdueTexts(owner)).toHaveLength(1)
    expect(await overdueTexts(renter)).toEqual([])
  })
})

describe("a member's settings", () => {
  it('choose each channel apart, but cannot stop an essential e-mail', async () => {
    const member = await newMember()
    await choose(member, { topic: 'reviews', email: false })
    await choose(member, { topic: 'reviews', sms: true })
    await tell(member, 'reviews')
    expect(await mailAbout(member, 'News')).toEqual([])
    expect(await textsOf(member)).toEqual(['Kitaroo: Hello'])

    expect((await choose(member, { topic: 'claims', email: false })).status).toBe(422)
    await tell(member, 'claims')
    expect((await mailAbout(member, 'News'))[0].text).not.toContain('Unsubscribe')
  })

  it('send no text to an unverified phone, and nothing to a closed account', async () => {
    const member = await newMember()
    await update(member, { phoneVerifiedAt: null })
    expect((await ok('GET', SETTINGS, member)).sms_status).toBe('phone_unverified')
    await tell(member)
    await update(member, { phoneVerifiedAt: new Date(), closedAt: new Date() })
    await tell(member)
    expect(await mailAbout(member, 'News')).toHaveLength(1)
    expect(await textsOf(member)).toEqual([])
  })

  it('say that live mode without Twilio sends no texts', async () => {
    const live = { ...site.runtime, config: { ...site.runtime.config, isDemo: false } }
    const member = await newMember()
    await notifyMember(live, live.db, member.profile.id, { subject: 'News', paragraphs: [], sms: 'Hello' })
    expect(await textsOf(member)).toEqual([])
    expect((await readNotificationSettings(live, member.profile)).sms_status).toBe('unavailable')
  })

  it('follow a one-click unsubscribe, which opening the link is not', async () => {
    const member = await newMember()
    await tell(member, 'messages')
    const [page] = /\/unsubscribe\/\S+/.exec((await mailAbout(member, 'News'))[0].text)
    const isOn = async () =>
      (await ok('GET', SETTINGS, member)).topics.find(({ topic }) => topic === 'messages').email

    expect((await dispatch(new Request(`http://127.0.0.1/api${page}`))).headers.get('location')).toBe(page)
    expect(await isOn()).toBe(true)
    await ok('POST', `/api${page}`, { body: 'List-Unsubscribe=One-Click' })
    expect(await isOn()).toBe(false)
    for (const path of [page.replace('messages', 'claims'), '/unsubscribe/guess/messages']) {
      expect((await call('POST', `/api${path}`)).status).toBe(404)
    }
  })
})
