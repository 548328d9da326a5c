import { eq } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { DAY_MS, MINUTE_MS } from '@/lib/calendar/durations'
import { logins, members } from '@/server/accounts/tables'
import { call, ok } from '../../support/call-api'
import { advance, inboxOf, northMelbourne, startSite } from '../../support/site'

const site = startSite()
const password = 'Aperture28'
const details = { first_name: 'Zoë', last_name: 'Nguyễn', phone: '0491 570 006', location: northMelbourne }
let count = 0

async function signUp(email = `member${++count}@example.com`) {
  const { access_token: token, profile } = await ok('POST', '/api/register', { body: { email, password } })
  return { token, profile, email }
}

async function logIn(email, remember) {
  return { token: (await ok('POST', '/api/login', { body: { email, password, remember } })).access_token }
}

const statusOfProfile = async (member) => (await call('GET', '/api/settings/profile', member)).status

describe('signing up', () => {
  it('starts incomplete and completes with the phone and suburb in their stored forms', async () => {
    const { token, profile } = await signUp()
    expect(profile.status).toBe(0)

    const completed = await ok('POST', '/api/register/completion', { token, body: details })
    expect(completed.profile).toMatchObject({
      status: 1,
      name: 'Zoë N.',
      phone: '+61491570006',
      address: 'North Melbourne 3051',
      is_email_verified: false,
    })
    expect(completed.profile.slug).toMatch(/^zoe-[\da-f]+$/)
  })

  it('keeps one account for an address however it is spelled', async () => {
    const { profile } = await signUp(' Sam@Example.com ')
    await signUp('sam@example.com')

    for (const email of ['Sam@Example.com', 'sam@example.com']) {
      expect((await ok('POST', '/api/login', { body: { email, password } })).profile.id).toBe(profile.id)
    }
  })

  it('gives the messages that the form shows', async () => {
    const answer = await call('POST', '/api/register', { body: { email: 'sam', password: 'aperture' } })
    expect(answer.errors).toEqual({
      email: ['Email is not valid'],
      password: ['Must contain a number, upper case. Minimum length is 8 characters'],
    })
  })

  it.each([
    [{ phone: '12345' }, 'Phone number is not valid'],
    [{ location: { ...northMelbourne, suburb: 'Atlantis' } }, 'You have to choose one saburb from the list'],
    [{ first_name: undefined }, 'first_name is required'],
  ])('refuses a completion with %j', async (change, message) => {
    const { token } = await signUp()
    const answer = await call('POST', '/api/register/completion', { token, body: { ...details, ...change } })
    expect(answer).toMatchObject({ status: 422, message })
  })

  it('does not let a second completion change the name', async () => {
    const { token } = await signUp()
    await ok('POST', '/api/register/completion', { token, body: details })
    const again = await call('POST', '/api/register/completion', {
      token,
      body: { ...details, first_name: 'Max' },
    })
    expect(again.status).toBe(409)
  })

  it('stores neither the password nor the token', async () => {
    const { token, profile } = await signUp()
    const [member] = await site.runtime.db.select().from(members).where(eq(members.id, profile.id))
    const stored = await site.runtime.db.select().from(logins).where(eq(logins.memberId, profile.id))
    expect(member.passwordHash).toMatch(/^\$argon2id\$/)
    expect(stored).toHaveLength(1)
    expect(JSON.stringify(stored)).not.toContain(token)
  })
})

describe('logging in and out', () => {
  it('answers a wrong password and an unknown address alike', async () => {
    const { email } = await signUp()
    const wrong = await call('POST', '/api/login', { body: { email, password: 'Aperture29' } })
    const unknown = await call('POST', '/api/login', { body: { email: 'nobody@example.com', password } })
    expect(wrong.status).toBe(401)
    expect(unknown).toEqual(wrong)
  })

  it('ends only the login that logged out', async () => {
    const laptop = await signUp()
    const phone = await logIn(laptop.email)
    await ok('POST', '/api/logout', laptop)
    expect([await statusOfProfile(laptop), await statusOfProfile(phone)]).toEqual([401, 200])
  })

  it('ends a login that is not remembered after ten idle minutes, counted from its last use', async () => {
    const login = await logIn((await signUp()).email, false)
    for (let uses = 0; uses < 3; uses++) {
      site.passRealTime(9 * MINUTE_MS)
      expect(await statusOfProfile(login)).toBe(200)
    }
    site.passRealTime(10 * MINUTE_MS)
    expect(await statusOfProfile(login)).toBe(401)
  })

  it("keeps a remembered login for 30 days, whatever the marketplace's clock does", async () => {
    const login = await logIn((await signUp()).email, true)
    await advance(24 * 60)
    site.passRealTime(29 * DAY_MS)
    expect(await statusOfProfile(login)).toBe(200)
    site.passRealTime(DAY_MS)
    expect(await statusOfProfile(login)).toBe(401)
  })

  it('does not let the cookie authorise a call', async () => {
    const { token } = await signUp()
    expect(await statusOfProfile({ headers: { cookie: `userToken=${token}` } })).toBe(401)
  })
})

describe('verifying an e-mail address', () => {
  async function askForCode(member) {
    await ok('POST', '/api/verify/email/send', member)
    return (await inboxOf(member.email))[0].code
  }
  const enter = ({ token }, code) => call('POST', '/api/verify/email', { token, body: { code } })
  const another = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0')

  it('takes the six-digit code once, pasted with a space', async () => {
    const member = await signUp()
    const code = await askForCode(member)
    expect(code).toMatch(/^\d{6}$/)
    expect((await enter(member, `${code.slice(0, 3)} ${code.slice(3)}`)).data.profile.is_email_verified).toBe(
      true,
    )
    expect((await enter(member, code)).status).toBe(422)
  })

  it.each([
    [4, 200],
    [5, 422],
  ])('after %i wrong tries sent together, answers the right code with %i', async (tries, status) => {
    const member = await signUp()
    const code = await askForCode(member)
    const wrong = await Promise.all(Array.from({ length: tries }, () => enter(member, another(code))))
    expect(wrong[0].message).toBe('Incorrect confirmation code — Check the spelling or get a new code')
    expect((await enter(member, code)).status).toBe(status)
  })

  it('refuses a code after ten minutes, and takes a new one', async () => {
    const member = await signUp()
    const stale = await askForCode(member)
    site.passRealTime(10 * MINUTE_MS)
    expect((await enter(member, stale)).status).toBe(422)
    expect((await enter(member, await askForCode(member))).status).toBe(200)
  })
})

describe('verifying an identity', () => {
  async function takeCheck(outcome, returnPath) {
    const { token } = await signUp()
    await ok('POST', '/api/register/completion', { token, body: details })
    const { url } = await ok('POST', '/api/verify/identity/start', {
      token,
      body: { return_path: returnPath },
    })
    const body = { session_id: url.split('/').at(-1), outcome }
    return { token, ...(outcome && (await ok('POST', '/api/demo/identity', { body }))) }
  }

  it('reaches status 2 by the webhook alone', async () => {
    const { token } = await takeCheck('verified')
    await advance(0)
    expect((await ok('GET', '/api/settings/profile', { token })).status).toBe(2)
  })

  it.each([
    ['verified', 'verified', 2],
    ['failed', 'failed', 1],
    [undefined, 'unfinished', 1],
  ])('tells the returning browser of a check that ended as %s', async (outcome, check, status) => {
    const { token } = await takeCheck(outcome)
    expect(await ok('POST', '/api/verify/identity', { token })).toMatchObject({ check, profile: { status } })
  })

  it('returns only to this site', async () => {
    const { return_url: url } = await takeCheck('verified', '//example.com')
    expect(url).toBe('http://127.0.0.1:3000/settings/account')
  })
})
