import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { DAY_MS, MINUTE_MS } from '@/lib/calendar/durations'
import { findResetAddress } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { call, ok } from '../../support/call-api'
import { isLoggedIn, newAddress, PASSWORD, reset, resetTokenFor, signUp, tryLogin } from '../../support/entry'
import { advance, inboxOf, newMember, startSite } from '../../support/site'

const site = startSite()

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1'

const update = ({ id }, changes) => site.runtime.db.update(members).set(changes).where(eq(members.id, id))
const restore = (email) => call('POST', '/api/forgot-password', { body: { email } })
const change = ({ token }, body) => call('POST', '/api/settings/account', { token, body })
const devicesOf = (member) => ok('GET', '/api/settings/devices', member)

async function logInOnPhone({ email }) {
  return { token: (await tryLogin(email, PASSWORD, { 'user-agent': IPHONE })).data.access_token }
}

describe('a reset link', () => {
  it('is promised alike for any address, and sent only to a member', async () => {
    const [{ email }, unknown] = [await signUp(), newAddress()]
    expect(await restore(email.toUpperCase())).toEqual(await restore(unknown))
    expect(await inboxOf(email)).toMatchObject([{ subject: 'Reset your password' }])
    expect(await inboxOf(unknown)).toEqual([])
  })

  it('sets the password, proves the address and ends every other login and link', async () => {
    const member = await signUp()
    const [first, second] = [await resetTokenFor(member.email), await resetTokenFor(member.email)]
    expect(await findResetAddress(site.runtime, first)).toBe(member.email)

    const { data } = await reset(first)
    expect(data.profile.is_email_verified).toBe(true)
    expect(await isLoggedIn({ token: data.access_token })).toBe(true)
    expect(await isLoggedIn(member)).toBe(false)
    expect((await tryLogin(member.email)).status).toBe(401)
    expect((await tryLogin(member.email, 'Shutter250')).status).toBe(200)
    expect([(await reset(first)).status, (await reset(second)).status]).toEqual([422, 422])
    expect((await inboxOf(member.email))[0].subject).toBe('Your password was changed')
  })

  it('works once when it is sent several times together', async () => {
    const token = await resetTokenFor((await signUp()).email)
    const answers = await Promise.all([reset(token), reset(token), reset(token)])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422, 422])
  })

  it("outlasts a weak password and the marketplace's clock, but not a real hour", async () => {
    const { email } = await signUp()
    const token = await resetTokenFor(email)
    expect((await reset(token, 'weak')).status).toBe(422)
    await advance(48)
    expect(await findResetAddress(site.runtime, token)).toBe(email)
    site.passRealTime(60 * MINUTE_MS)
    expect((await reset(token)).message).toMatch(/expired/)
  })

  it('dies when the address changes', async () => {
    const member = await signUp()
    const token = await resetTokenFor(member.email)
    await update(member, { email: newAddress() })
    expect((await reset(token)).status).toBe(422)
  })
})

describe.each([
  ['suspendedAt', 403],
  ['closedAt', 401],
])('an account with %s', (column, status) => {
  it('has no way in, and says so only to someone who knows its password', async () => {
    const member = await signUp()
    const token = await resetTokenFor(member.email)
    await update(member, { [column]: new Date() })

    expect(await isLoggedIn(member)).toBe(false)
    expect((await tryLogin(member.email)).status).toBe(status)
    expect(await tryLogin(member.email, 'wrong')).toEqual(await tryLogin(newAddress(), 'wrong'))
    expect((await reset(token)).status).toBe(422)
    await restore(member.email)
    expect(await inboxOf(member.email)).toHaveLength(1)
  })
})

describe('changing a password', () => {
  it.each([
    [{ current_password: 'wrong', password: 'Shutter250' }, 'The current password is incorrect'],
    [{ password: 'Shutter250' }, 'The current password is incorrect'],
    [
      { current_password: PASSWORD, password: 'weak' },
      'Must contain a number, upper case. Minimum length is 8 characters',
    ],
  ])('refuses %o with a 400', async (body, message) => {
    const member = await signUp()
    expect(await change(member, body)).toMatchObject({ status: 400, message })
    expect((await tryLogin(member.email)).status).toBe(200)
  })

  it('keeps this login and ends the others', async () => {
    const member = await signUp()
    const phone = await logInOnPhone(member)
    await change(member, { current_password: PASSWORD, password: 'Shutter250' })

    expect([await isLoggedIn(member), await isLoggedIn(phone)]).toEqual([true, false])
    expect((await tryLogin(member.email, 'Shutter250')).status).toBe(200)
  })

  it('sets a first one only from a recent login', async () => {
    const stale = await newMember()
    site.passRealTime(61 * MINUTE_MS)
    expect((await change(stale, { password: PASSWORD })).status).toBe(400)

    const fresh = await newMember()
    expect(await ok('GET', '/api/settings/account', fresh)).toEqual({ has_password: false })
    await change(fresh, { password: PASSWORD })
    expect(await ok('GET', '/api/settings/account', fresh)).toEqual({ has_password: true })
    expect((await tryLogin(fresh.profile.email)).status).toBe(200)
  })
})

describe('devices', () => {
  it('are named, this one first, with when each was last used', async () => {
    const member = await signUp()
    const phone = await logInOnPhone(member)
    await call('POST', '/api/login', { body: { email: member.email, password: PASSWORD, remember: false } })
    site.passRealTime(DAY_MS)
    await isLoggedIn(phone)

    expect(await devicesOf(member)).toMatchObject([
      { name: null, is_current: true },
      { name: 'Safari on iOS', is_current: false, last_used_at: site.runtime.clock.realNow().toISOString() },
    ])
  })

  it('include a demo’s one-click login, by name', async () => {
    const { data } = await call('POST', '/api/demo/users', { body: {}, headers: { 'user-agent': IPHONE } })
    expect(await devicesOf({ token: data.access_token })).toMatchObject([{ name: 'Safari on iOS' }])
  })

  it('sign out one at a time or all together, and never for a stranger', async () => {
    const [member, stranger] = [await signUp(), await signUp()]
    const [first, second] = [await logInOnPhone(member), await logInOnPhone(member)]
    const path = `/api/settings/devices/${(await devicesOf(first))[0].id}`

    expect((await call('DELETE', path, stranger)).status).toBe(404)
    await ok('DELETE', path, member)
    expect([await isLoggedIn(first), await isLoggedIn(second)]).toEqual([false, true])
    await ok('DELETE', '/api/settings/devices', member)
    expect(await Promise.all([second, member, stranger].map(isLoggedIn))).toEqual([false, true, true])
  })
})

it.each(['google', 'facebook'])('says that %s is not set up', async (provider) => {
  expect(await call('POST', `/api/login/${provider}`, { body: { access_token: 'x' } })).toMatchObject({
    status: 409,
    message: expect.stringContaining('not set up'),
  })
})
