import { beforeEach, describe, expect, it } from 'vitest'
import { DAY_MS, MINUTE_MS } from '@/lib/calendar/durations'
import { limitRate } from '@/server/platform/rate-limits'
import { RATE_RULES } from '@/server/platform/rate-limits/rules'
import { rateCounters } from '@/server/platform/rate-limits/tables'
import { call, dispatch } from '../../support/call-api'
import {
  newAddress,
  PASSWORD,
  proveAddress,
  reset,
  resetTokenFor,
  signUp,
  tryLogin,
} from '../../support/entry'
import { advance, startSite } from '../../support/site'

const site = startSite({ RATE_LIMITS: 'on' })
beforeEach(() => site.passRealTime(DAY_MS))

const from = (address) => ({ 'x-socket-address': address })
const HOME = from('192.0.2.1')
const STRANGER = from('192.0.2.66')

const times = (count, act) => Promise.all(Array.from({ length: count }, act))
const useUp = (rule, key) => times(RATE_RULES[rule].tries, () => limitRate(site.runtime, rule, key))
const statusesOf = (answers) => answers.map(({ status }) => status).sort()

describe('logging in', () => {
  it('gives guesses sent together no extra turns, and says when to retry', async () => {
    const { email } = await signUp()
    const answers = await times(12, () => tryLogin(email, 'wrong', STRANGER))
    expect(statusesOf(answers)).toEqual([...Array(10).fill(401), 429, 429])

    site.passRealTime(3 * MINUTE_MS)
    await advance(24)
    const body = JSON.stringify({ email, password: PASSWORD })
    const refused = await dispatch(
      new Request('http://127.0.0.1/api/login', { method: 'POST', headers: STRANGER, body }),
    )
    expect(refused.headers.get('retry-after')).toBe('420')
    expect((await refused.json()).message).toBe('Too many attempts to log in. Try again in 7 minutes')

    site.passRealTime(7 * MINUTE_MS)
    expect((await tryLogin(email, PASSWORD, STRANGER)).status).toBe(200)
  })

  it('stays open to a member whom a stranger keeps guessing at', async () => {
    const { email } = await signUp()
    await times(RATE_RULES.loginByEmail.tries + 5, () => tryLogin(email, 'wrong', STRANGER))
    expect((await tryLogin(email, PASSWORD, HOME)).status).toBe(200)
  })

  it('stops guesses from many addresses, member or not, and leaves the reset link open', async () => {
    const [{ email }, unknown] = [await signUp(), newAddress()]
    await Promise.all([useUp('loginByEmail', email), useUp('loginByEmail', unknown)])

    const refused = await tryLogin(email, PASSWORD, HOME)
    expect(refused.status).toBe(429)
    expect(await tryLogin(unknown, PASSWORD, HOME)).toEqual(refused)
    expect((await reset(await resetTokenFor(email))).status).toBe(200)
  })

  it('does not count the right password of a proven address', async () => {
    const { email, token } = await signUp()
    await proveAddress({ email, token })
    for (let turn = 0; turn <= RATE_RULES.loginByEmailAndAddress.tries; turn++) {
      expect((await tryLogin(email, PASSWORD, HOME)).status).toBe(200)
    }
  })
})

const email = 'zoe@example.com'

it.each([
  ['loginByAddress', '/api/login', { email, password: PASSWORD }],
  ['loginByAddress', '/api/login/google', { access_token: 'token' }],
  ['signUp', '/api/register', { email, password: PASSWORD }],
  ['restoreByAddress', '/api/forgot-password', { email }],
  ['reset', '/api/reset-password', { token: 'token', password: PASSWORD }],
  ['contact', '/api/contact', { name: 'Zoë', email, message: 'Hello' }],
])('applies %s to %s, whatever address the client claims', async (rule, path, body) => {
  await useUp(rule, '192.0.2.66')
  const headers = { ...STRANGER, 'x-forwarded-for': '192.0.2.1' }
  expect((await call('POST', path, { body, headers })).status).toBe(429)
  expect((await call('POST', path, { body, headers: HOME })).status).not.toBe(429)
})

it('limits the reset links sent to one address', async () => {
  const body = { email: newAddress() }
  const answers = await times(6, (_, index) =>
    call('POST', '/api/forgot-password', { body, headers: from(`192.0.2.${index}`) }),
  )
  expect(statusesOf(answers)).toEqual([200, 200, 200, 200, 200, 429])
})

it.each([
  ['upload', '/api/settings/listing/photos', new FormData()],
  ['upload', `/api/orders/${crypto.randomUUID()}/photos`, new FormData()],
  ['password', '/api/settings/account', { current_password: PASSWORD, password: 'Shutter250' }],
])("applies a member's %s limit to %s", async (rule, path, body) => {
  const { id, token } = await signUp()
  await useUp(rule, id)
  expect((await call('POST', path, { token, body })).status).toBe(429)
})

it('keeps its counts over a restart, and sweeps them once they lapse', async () => {
  await useUp('contact', 'someone')
  await site.restart()
  await expect(limitRate(site.runtime, 'contact', 'someone')).rejects.toMatchObject({ status: 429 })

  site.passRealTime(DAY_MS)
  await site.runtime.jobs.sweepDeadlines()
  expect(await site.runtime.db.$count(rateCounters)).toBe(0)
})
