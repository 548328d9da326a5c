import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { members } from '@/server/accounts/tables'
import { findPayoutProfile, requestTransfer } from '@/server/payments'
import { ok } from '../../support/call-api'
import { reset, resetTokenFor } from '../../support/entry'
import { mailAbout, newRental } from '../../support/orders'
import { deletePayouts, PAYOUT_FIELDS, PAYOUTS, setUpPayouts } from '../../support/payouts'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

async function pay({ order, owner }) {
  const sum = { orderId: order.id, ownerId: owner.profile.id, amountCents: 500, reason: 'Rent' }
  await site.runtime.db.transaction((tx) => requestTransfer(site.runtime, tx, sum))
  await advance(0)
}

async function resetWhileUnverified({ profile }) {
  await site.runtime.db.update(members).set({ emailVerifiedAt: null }).where(eq(members.id, profile.id))
  expect((await reset(await resetTokenFor(profile.email))).status).toBe(200)
}

describe('a password reset that removes an unverified owner’s payout details', () => {
  it('tells them to set up payouts again, and what they are owed', async () => {
    const rental = await newRental({ from: 100 })
    const { owner } = rental
    await deletePayouts(owner)
    await ok('POST', PAYOUTS, { ...owner, body: PAYOUT_FIELDS })
    await pay(rental)

    await resetWhileUnverified(owner)
    expect(await mailAbout(owner, 'Set up your payouts again')).toMatchObject([
      { text: expect.stringContaining('You are owed US$5.00') },
    ])
  })

  it('tells the operators which account holds a payout that failed', async () => {
    const operator = await newMember({ operator: true })
    const rental = await newRental({ from: 100 })
    const { owner } = rental
    await setUpPayouts(owner, 'closed')
    await pay(rental)
    for (const hours of [47, 12, 12]) await advance(hours)
    const { accountId } = await findPayoutProfile(site.runtime.db, owner.profile.id)

    await resetWhileUnverified(owner)
    expect(await mailAbout(operator, 'A failed payout is left')).toMatchObject([
      { text: expect.stringContaining(accountId) },
    ])
  })
})
