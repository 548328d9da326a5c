import { eq } from 'drizzle-orm'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { checkConnect } from '@/server/command/doctor/check-connect'
import { sandboxAccounts, sandboxUnfinishedSetUp } from '@/server/demo/sandbox/tables'
import { findPayoutProfile, isOwedMoney, requestTransfer } from '@/server/payments'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { booksOf, enterCard, mailAbout, setStatus, newGroup, startCheckout } from '../../support/orders'
import { deletePayouts, PAYOUT_FIELDS, PAYOUTS, setUpPayouts } from '../../support/payouts'
import { interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const leaveUnfinished = (code) => site.runtime.db.insert(sandboxUnfinishedSetUp).values({ code })
const finishSetUp = () => site.runtime.db.delete(sandboxUnfinishedSetUp)
afterEach(finishSetUp)

const isCreation = ({ method, path }) => method === 'POST' && path === '/v2/core/accounts'
const accountIdOf = async ({ profile }) => (await findPayoutProfile(site.runtime.db, profile.id)).accountId

// First, while no owner has an account.
describe("the doctor's check of Connect", () => {
  const check = () => checkConnect(site.runtime.stripe, site.runtime.config.siteUrl)
  const openAccounts = () => site.runtime.db.$count(sandboxAccounts, eq(sandboxAccounts.isClosed, false))

  it.each([
    ['non_connect_platform_accounts_v2_access_blocked', /sign up for Connect; turn on Accounts v2/],
    ['connect_profile_not_submitted', /submit Connect's platform profile/],
    ['account_creation_liability_unacknowledged', /accept liability/],
    ['account_create_activation_required', /activate your Stripe account/],
    [
      'account_creation_requirement_collection_and_liability_unacknowledged_and_identity_verification_incomplete',
      /accept liability.*; confirm .* who collects.*; verify your own identity/,
    ],
  ])('names the steps behind %s', async (code, steps) => {
    await leaveUnfinished(code)
    await expect(check()).rejects.toThrow(steps)
  })

  it('closes its trial account, whether or not it gets a link', async () => {
    expect(await check()).toContain('closed again')
    interceptProvider(site, ({ path }) =>
      path.endsWith('account_links')
        ? providerError(400, { message: 'Add an icon to your branding.' })
        : undefined,
    )
    await expect(check()).rejects.toThrow('Add an icon')
    expect([await site.runtime.db.$count(sandboxAccounts), await openAccounts()]).toEqual([2, 0])
  })

  it('closes one that an earlier run left, and opens none once an owner has an account', async () => {
    let isDown = true
    interceptProvider(site, ({ path }) =>
      isDown && path.endsWith('/close') ? providerError(500) : undefined,
    )
    await expect(check()).rejects.toThrow('The provider failed')

    isDown = false
    await newMember()
    expect(await check()).toContain('no trial one was opened')
    expect([await site.runtime.db.$count(sandboxAccounts), await openAccounts()]).toEqual([4, 1])
  })
})

describe('onboarding', () => {
  async function newOwner() {
    const owner = await newMember()
    await deletePayouts(owner)
    const { id } = await ok('POST', PAYOUTS, { token: owner.token, body: PAYOUT_FIELDS })
    return { ...owner, askForLink: () => call('POST', `${PAYOUTS}/${id}/link`, owner) }
  }

  it('asks for transfers alone, and adds card payments when Stripe refuses that', async () => {
    const owner = await newOwner()
    const create = vi.spyOn(site.runtime.stripe.v2.core.accounts, 'create')
    onTestFinished(() => create.mockRestore())
    expect((await owner.askForLink()).status).toBe(200)
    expect(create.mock.calls.map(([{ configuration }]) => Object.keys(configuration))).toEqual([
      ['recipient'],
      ['recipient', 'merchant'],
    ])
  })

  it('falls back when transfers alone are refused only in this country', async () => {
    const owner = await newOwner()
    const refusals = [
      providerError(400, { code: 'capability_not_available_without_other_capability_in_country' }),
    ]
    interceptProvider(site, (request) => (isCreation(request) ? refusals.pop() : undefined))
    expect((await owner.askForLink()).status).toBe(200)
  })

  it("tells an owner that the site's own set-up is unfinished, and works once it is done", async () => {
    const owner = await newOwner()
    await leaveUnfinished('connect_profile_not_submitted')
    expectConsoleError(/submit Connect's platform profile/)
    expect(await owner.askForLink()).toMatchObject({
      status: 409,
      message: expect.stringContaining('its own set-up'),
    })
    await finishSetUp()
    expect((await owner.askForLink()).status).toBe(200)
  })

  it('opens one account when the answer to the first try is lost', async () => {
    const owner = await newOwner()
    const before = await site.runtime.db.$count(sandboxAccounts)
    let losesAnswers = true
    interceptProvider(site, async (request, passOn) => {
      const answer = await passOn()
      return losesAnswers && isCreation(request) && answer.ok ? providerError(500) : answer
    })
    expectConsoleError(/The provider failed/)
    expect((await owner.askForLink()).status).toBe(500)

    losesAnswers = false
    expect((await owner.askForLink()).status).toBe(200)
    expect(await site.runtime.db.$count(sandboxAccounts)).toBe(before + 1)
  })
})

describe('with no account events', () => {
  /** An order with $105 captured, on a site that has not set the second webhook. */
  async function charged() {
    const { jobs } = site.runtime
    const { enqueue } = jobs
    jobs.enqueue = async (tx, job, payload) => (payload.isThin ? undefined : enqueue(tx, job, payload))
    onTestFinished(() => void (jobs.enqueue = enqueue))

    const { owner, renter, group } = await newGroup()
    await enterCard(await startCheckout(renter, group))
    await advance(0)
    await setStatus(owner, group, 'Accepted')
    await advance(0)
    return { id: group.id, owner }
  }

  /** $5, which leaves the rent for when the order completes. */
  async function pay({ id, owner }) {
    const rent = { orderId: id, ownerId: owner.profile.id, amountCents: 500, reason: 'Rent' }
    await site.runtime.db.transaction((tx) => requestTransfer(site.runtime, tx, rent))
    await advance(0)
  }

  const wait = (hours) => advance(hours).then(() => advance(0))
  const payoutOf = async (owner) => (await ok('GET', PAYOUTS, owner))[0]
  const bankMail = async (owner) => [
    ...(await mailAbout(owner, 'A payout did not reach your bank')),
    ...(await mailAbout(owner, 'Stripe cannot pay into')),
  ]

  it('an owed owner who finishes at Stripe is paid at the first hourly check that Stripe answers', async () => {
    const order = await charged()
    await deletePayouts(order.owner)
    const { id } = await ok('POST', PAYOUTS, { token: order.owner.token, body: PAYOUT_FIELDS })
    await ok('POST', `${PAYOUTS}/${id}/link`, order.owner)
    await pay(order)

    await setUpPayouts(order.owner)
    expect((await booksOf(order)).transferred).toBe(0)

    let isDown = true
    interceptProvider(site, () => (isDown ? providerError(503) : undefined))
    await wait(1)
    isDown = false
    await wait(1)
    expect((await booksOf(order)).transferred).toBe(500)
  })

  it('a failed bank payout is told once, and shown until the money arrives', async () => {
    const order = await charged()
    const { owner } = order
    await setUpPayouts(owner, 'closed')
    await pay(order)
    await wait(47)
    expect(await bankMail(owner)).toEqual([])

    await wait(12)
    const news = 'A payout of US$5.00 did not reach your bank account. The bank account has been closed.'
    const { id, bank_problem } = await payoutOf(owner)
    expect(bank_problem).toBe(news)
    expect((await call('DELETE', `${PAYOUTS}/${id}`, owner)).status).toBe(409)
    expect(await isOwedMoney(site.runtime.db, owner.profile.id)).toBe(true)
    await wait(24)
    expect(await bankMail(owner)).toMatchObject([{ text: expect.stringContaining(news) }])

    await setUpPayouts(owner)
    await wait(60)
    expect([(await payoutOf(owner)).bank_problem, (await bankMail(owner)).length]).toEqual([null, 1])
  })

  it('each further failure is told too', async () => {
    const order = await charged()
    await setUpPayouts(order.owner, 'closed')
    await pay(order)
    await wait(60)
    await setUpPayouts(order.owner, 'closed')
    await wait(60)
    expect(await bankMail(order.owner)).toHaveLength(2)
  })

  it('an account that takes transfers but cannot reach a bank is told once, however many ask together', async () => {
    const order = await charged()
    const { owner } = order
    await setUpPayouts(owner, 'none')
    const { id } = await payoutOf(owner)
    const check = () => ok('POST', `${PAYOUTS}/${id}/check`, owner)
    await Promise.all([check(), check(), check()])
    await pay(order)
    await wait(24)
    expect(await payoutOf(owner)).toMatchObject({
      status: 'active',
      bank_problem: expect.stringContaining('cannot pay'),
    })
    expect(await bankMail(owner)).toHaveLength(1)

    expect(await mailAbout(owner, 'Payout of')).toMatchObject([
      { text: expect.stringContaining('cannot pay') },
    ])

    await setUpPayouts(owner)
    expect((await check()).bank_problem).toBeNull()
  })

  it('an owner whose account Stripe stops is told once', async () => {
    const order = await charged()
    const isTheirs = eq(sandboxAccounts.id, await accountIdOf(order.owner))
    await site.runtime.db.update(sandboxAccounts).set({ isOnboarded: false }).where(isTheirs)
    await pay(order)
    await wait(24)
    expect(await mailAbout(order.owner, 'Your payouts have stopped')).toHaveLength(1)
    expect(await bankMail(order.owner)).toEqual([])
  })

  it('Stripe is asked twice a day about an owner who was paid, for 45 days', async () => {
    const order = await charged()
    const accountId = await accountIdOf(order.owner)
    await pay(order)
    let checks = 0
    interceptProvider(site, ({ path }) => void (path.endsWith(accountId) && (checks += 1)))
    await wait(11)
    expect(checks).toBe(0)
    await wait(1)
    expect(checks).toBe(1)

    // The rent follows within a fortnight.
    await wait((14 + 45) * 24)
    checks = 0
    await wait(24)
    expect(checks).toBe(0)
  })
})
