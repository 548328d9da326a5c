import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { recordIdentityCheck } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { waitingChecks } from '@/server/admin/queue/member-sources'
import { sandboxVerificationSessions as sandboxSessions } from '@/server/demo/sandbox/tables'
import { call, ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { failIndeterminately, interceptProvider, providerError } from '../../support/provider-faults'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const START = '/api/verify/identity/start'
const STRANGER = { first_name: 'Alex', last_name: 'Tran' }

/** They are called Demo Member. */
async function unverifiedMember() {
  const member = await newMember()
  await site.runtime.db
    .update(members)
    .set({ identityVerifiedAt: null })
    .where(eq(members.id, member.profile.id))
  return member
}

const tryToStart = ({ token }, return_path) => call('POST', START, { token, body: { return_path } })
const start = async (member, returnPath) => (await tryToStart(member, returnPath)).data.url.split('/').at(-1)
const submit = (session_id, outcome, name) =>
  call('POST', '/api/demo/identity', { body: { session_id, outcome, name } })
const outcomeOf = async (member) => (await ok('POST', '/api/verify/identity', member)).check
const rename = ({ token }, body = STRANGER) => call('POST', '/api/settings/profile', { token, body })
/** As a repeated webhook does. */
const recordAgain = (checkId) => recordIdentityCheck(site.runtime, checkId)
const queued = ({ profile }) => waitingChecks(site.runtime.db, profile.id)
const atStripe = (id) =>
  site.runtime.stripe.identity.verificationSessions.retrieve(id, { expand: ['verified_outputs'] })

async function profileOf(member) {
  await advance(0)
  return ok('GET', '/api/settings/profile', member)
}

async function decide({ profile }, decision, body = {}) {
  const { token } = await newMember({ operator: true })
  await ok('POST', `/api/admin/members/${profile.id}/${decision}-identity`, { token, body })
}

describe('the name on the document', () => {
  it("verifies the member when it is theirs in the document's spelling", async () => {
    const member = await unverifiedMember()
    await submit(await start(member), 'verified', { first_name: 'DÉMO JANE', last_name: 'MEMBER' })
    expect((await profileOf(member)).status).toBe(2)
  })

  it("goes to the operator when it is somebody else's, and waits for them", async () => {
    const member = await unverifiedMember()
    await submit(await start(member), 'verified', STRANGER)
    expect((await profileOf(member)).status).toBe(1)
    expect(await queued(member)).toMatchObject([{ problem: expect.stringMatching(/Alex Tran.*Demo Member/) }])
    expect([(await rename(member)).status, (await tryToStart(member)).status]).toEqual([422, 409])
    expect(await outcomeOf(member)).toBe('in_review')

    await decide(member, 'approve')
    expect(await profileOf(member)).toMatchObject({ status: 2, last_name: 'Member' })
  })

  it('does not verify a member who takes that name after a refusal, until they pass a new check', async () => {
    const member = await unverifiedMember()
    const first = await start(member)
    await submit(first, 'verified', STRANGER)
    await advance(0)
    await decide(member, 'refuse', { message: 'That is not your name' })
    expect(await outcomeOf(member)).toBe('failed')

    expect((await rename(member)).status).toBe(200)
    await recordAgain(first)
    expect(await outcomeOf(member)).toBe('none')
    await submit(await start(member), 'verified', STRANGER)
    expect(await outcomeOf(member)).toBe('verified')
  })
})

describe("the member's name", () => {
  it.each([
    ['is being checked', 'processing', undefined],
    ['has passed, before the webhook comes', 'verified', undefined],
    ['shows another name, before the webhook comes', 'verified', STRANGER],
  ])('cannot change once a document %s', async (_, outcome, name) => {
    const member = await unverifiedMember()
    await submit(await start(member), outcome, name)
    const { status, errors } = await rename(member, { ...STRANGER, student_discount: 10 })
    expect([status, Object.keys(errors)]).toEqual([422, ['first_name']])
    expect(await profileOf(member)).toMatchObject({ first_name: 'Demo', student_discount: 0 })
  })

  it('cannot change when a document arrives just as the check is being cancelled', async () => {
    const member = await unverifiedMember()
    const id = await start(member)
    interceptProvider(
      site,
      async ({ path }) => void (path.endsWith('/cancel') && (await submit(id, 'verified'))),
    )
    expect((await rename(member)).status).toBe(422)
    expect(await profileOf(member)).toMatchObject({ first_name: 'Demo', status: 2 })
  })

  it('can change before a document is given, which ends that check', async () => {
    const member = await unverifiedMember()
    const id = await start(member)
    expect((await rename(member)).data).toMatchObject(STRANGER)
    expect((await submit(id, 'verified')).status).toBe(409)
    expect(await start(member)).not.toBe(id)
  })
})

describe('a session', () => {
  it('is reused after it was left or failed, and by requests made together', async () => {
    const member = await unverifiedMember()
    const [id, twin] = await Promise.all([start(member), start(member)])
    const again = await start(member)
    await submit(id, 'failed')
    expect([twin, again, await start(member)]).toEqual([id, id, id])
  })

  it('is cancelled and replaced when the member must come back to another page', async () => {
    const member = await unverifiedMember()
    const first = await start(member)
    const second = await start(member, '/listings')
    expect((await atStripe(first)).status).toBe('canceled')
    expect((await submit(second, 'verified')).data.return_url).toMatch(/\/listings$/)
  })

  it('is not joined by another while it is processing', async () => {
    const member = await unverifiedMember()
    await submit(await start(member), 'processing')
    expect([(await tryToStart(member)).status, await outcomeOf(member)]).toEqual([409, 'processing'])
  })
})

it('allows three attempts in 30 days, over any number of sessions, and then asks the operator', async () => {
  const member = await unverifiedMember()
  let id
  for (const returnPath of ['/listings', '/listings', '/cart']) {
    id = await start(member, returnPath)
    await submit(id, 'failed')
    await recordAgain(id)
    await advance(0)
  }
  expect([await outcomeOf(member), (await queued(member)).length]).toEqual(['in_review', 1])
  expect((await submit(id, 'verified')).status).toBe(409)

  await decide(member, 'refuse', { message: 'The photo is unreadable' })
  await rename(member)
  expect(await tryToStart(member)).toMatchObject({
    status: 409,
    message: expect.stringContaining('3 identity checks in 30 days'),
  })
  await advance(30 * 24)
  expect((await tryToStart(member)).status).toBe(200)
})

describe('closing an account', () => {
  const close = ({ token, profile }) =>
    ok('POST', '/api/settings/account/close', { token, body: { email: profile.email } })

  it("redacts every session that the member had, and nobody else's", async () => {
    const [member, other] = [await unverifiedMember(), await unverifiedMember()]
    const first = await start(member)
    await submit(first, 'failed')
    const [second, others] = [await start(member, '/listings'), await start(other)]
    await submit(second, 'verified')
    await close(member)
    await advance(0)

    for (const id of [first, second]) {
      expect(await atStripe(id)).toMatchObject({ redaction: { status: 'redacted' }, verified_outputs: null })
    }
    expect((await atStripe(others)).redaction).toBeNull()
  })

  it('redacts a session that was processing once it has a result, through an outage', async () => {
    const member = await unverifiedMember()
    const id = await start(member)
    await submit(id, 'processing')
    await close(member)
    await advance(0)
    expect((await atStripe(id)).redaction).toBeNull()

    await site.runtime.db
      .update(sandboxSessions)
      .set({ outcome: 'verified' })
      .where(eq(sandboxSessions.id, id))
    let isDown = true
    expectConsoleError(/The provider failed/)
    interceptProvider(site, ({ path }) =>
      isDown && path.endsWith('/redact') ? providerError(500) : undefined,
    )
    await advance(1)
    await advance(0)
    expect((await atStripe(id)).redaction).toBeNull()

    isDown = false
    await advance(1)
    await advance(0)
    expect((await atStripe(id)).redaction).toEqual({ status: 'redacted' })
  })
})

it('a session that met a 500 is asked for again under the same key', async () => {
  expectConsoleError(/The provider failed/)
  const member = await unverifiedMember()
  const { keys } = failIndeterminately(site, /verification_sessions$/)
  await tryToStart(member)
  await tryToStart(member)
  await advance(24)

  expect((await tryToStart(member)).status).toBe(200)
  expect([keys.length, new Set(keys).size]).toEqual([3, 1])
})
