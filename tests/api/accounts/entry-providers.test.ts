import { http, HttpResponse } from 'msw'
import { beforeEach, describe, expect, it } from 'vitest'
import { createMember } from '@/server/accounts'
import { call, ok } from '../../support/call-api'
import { newAddress, PASSWORD, reset } from '../../support/entry'
import {
  captchaToken,
  facebookToken,
  googleToken,
  GRAPH,
  PROVIDER_SETTINGS,
  refuseOtherTokens,
  SITE_VERIFY,
  TOKEN_INFO,
} from '../../support/entry-providers'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { network } from '../../support/network'
import { inboxOf, northMelbourne, startSite } from '../../support/site'

const site = startSite(PROVIDER_SETTINGS)
beforeEach(() => refuseOtherTokens())

const logIn = (provider, token) => call('POST', `/api/login/${provider}`, { body: { access_token: token } })
const google = (facts) => logIn('google', googleToken(facts))
const facebook = (person, facts) => logIn('facebook', facebookToken(person, facts))

const memberAt = (domain, traits = { emailVerifiedAt: new Date() }) =>
  createMember(site.runtime, { email: newAddress(domain), password: PASSWORD, ...traits })

describe('Google', () => {
  it('makes an incomplete account, and knows its person again under another address', async () => {
    const { profile } = (await google({ sub: '1', email: 'Zoe@Gmail.com' })).data
    expect(profile).toMatchObject({ email: 'zoe@gmail.com', status: 0, is_email_verified: true })
    expect((await google({ sub: '1' })).data.profile.id).toBe(profile.id)
  })

  it('makes one account for a person who arrives twice at once', async () => {
    const facts = { sub: 'twice', email: newAddress() }
    const [first, second] = await Promise.all([google(facts), google(facts)])
    expect(first.data.profile).toMatchObject({ id: second.data.profile.id, is_email_verified: false })
  })

  it.each([
    { aud: 'theirs.apps.googleusercontent.com' },
    { exp: '1700000000' },
    { email_verified: 'false' },
    { email_verified: undefined },
    { sub: undefined },
  ])('refuses a token with %o', async (facts) => {
    expect((await google(facts)).status).toBe(401)
  })

  it.each([
    ['gmail.com', {}],
    ['studio.example', { hd: 'studio.example' }],
  ])('joins a proven address at %s', async (domain, facts) => {
    const { id, email } = await memberAt(domain)
    expect((await google({ email, ...facts })).data.profile.id).toBe(id)
  })

  it('answers as for a new address when Google does not keep the mailbox, and tells the holder', async () => {
    const { id, email } = await memberAt('example.com')
    const { profile } = (await google({ email })).data
    expect(profile).toMatchObject({ email, status: 0, is_email_verified: false })
    expect(profile.id).not.toBe(id)
    expect(await inboxOf(email)).toMatchObject([{ subject: 'You already have a Kitaroo account' }])
  })

  it('gives the reader of an address their own account, not one that never proved it', async () => {
    const { id, email } = await memberAt('gmail.com', {
      signUpCompletedAt: new Date(),
      createdAt: new Date(0),
    })
    const { profile } = (await google({ email })).data
    expect(profile).toMatchObject({ email, is_email_verified: true })
    expect(profile.id).not.toBe(id)
    expect(await inboxOf(email)).toMatchObject([{ subject: 'An earlier Kitaroo account gives this address' }])
  })

  it('does not admit a suspended member', async () => {
    const { email } = await memberAt('gmail.com', { emailVerifiedAt: new Date(), suspendedAt: new Date() })
    expect((await google({ email })).status).toBe(403)
  })
})

describe('Facebook', () => {
  it('gives the name, and an address that is still to be proven', async () => {
    const { profile } = (await facebook({ id: '7', email: newAddress() })).data
    expect(profile).toMatchObject({ first_name: 'Zoë', status: 0, is_email_verified: false })
    expect((await facebook({ id: '7' })).data.profile.id).toBe(profile.id)
  })

  it.each([{ is_valid: false }, { app_id: '999' }, { expires_at: 1_700_000_000 }, { user_id: 'another' }])(
    'refuses a token with %o',
    async (facts) => {
      expect((await facebook({}, facts)).status).toBe(401)
    },
  )

  it('never joins by address', async () => {
    const { id, email } = await memberAt('gmail.com')
    const { profile } = (await facebook({ email })).data
    expect(profile).toMatchObject({ status: 0, is_email_verified: false })
    expect(profile.id).not.toBe(id)
  })

  it('leads to a completion that asks for the address which it did not give', async () => {
    const { access_token: token } = (await facebook()).data
    const details = { first_name: 'Zoë', last_name: 'N', phone: '0491 570 006', location: northMelbourne }
    const complete = (email) =>
      call('POST', '/api/register/completion', { token, body: { ...details, email } })

    expect((await complete()).errors).toEqual({ email: ['Email is not valid'] })
    const first = { current_password: '', password: PASSWORD }
    expect((await call('POST', '/api/settings/account', { token, body: first })).message).toMatch(
      /^Finish signing up/,
    )
    const { email } = await memberAt()
    expect((await complete(email)).data.profile).toMatchObject({ email, status: 1, is_email_verified: false })
    expect(await inboxOf(email)).toMatchObject([{ subject: 'You already have a Kitaroo account' }])
  })

  it("loses an account made with someone else's address once its holder resets the password", async () => {
    const person = { id: 'squatter', email: newAddress() }
    const { id } = (await facebook(person)).data.profile
    const body = { email: person.email, captcha_token: captchaToken('restore') }
    await ok('POST', '/api/forgot-password', { body })
    await reset(/token=([\w-]+)/.exec((await inboxOf(person.email))[0].text)[1])
    expect((await facebook(person)).data.profile.id).not.toBe(id)
  })
})

it.each(['google', 'facebook'])('refuses a token that %s does not know', async (provider) => {
  expect((await logIn(provider, 'made-up')).status).toBe(401)
})

describe('reCAPTCHA', () => {
  const restore = (token) =>
    call('POST', '/api/forgot-password', { body: { email: newAddress(), captcha_token: token } })

  it.each([
    ['register', '/api/register'],
    ['login', '/api/login'],
    ['restore', '/api/forgot-password'],
    ['contact', '/api/contact'],
  ])('guards %s with a token that works once', async (action, path) => {
    const email = action === 'login' ? (await memberAt()).email : newAddress()
    const send = (token) =>
      call('POST', path, {
        body: { email, password: PASSWORD, name: 'Zoë', message: 'Hi', captcha_token: token },
      })
    const token = captchaToken(action)
    expect([await send(), await send(token), await send(token)].map(({ status }) => status)).toEqual([
      400, 200, 400,
    ])
  })

  it.each([{ score: 0.4 }, { action: 'login' }, { hostname: 'example.org' }, { success: false }])(
    'refuses %o',
    async (facts) => {
      expect((await restore(captchaToken('restore', facts))).status).toBe(400)
    },
  )

  it('passes when it is over its quota', async () => {
    expect((await restore(captchaToken(undefined, { 'error-codes': ['Over free quota.'] }))).status).toBe(200)
  })

  it("reports a wrong secret as the site's fault", async () => {
    expectConsoleError(/invalid-input-secret/)
    const facts = { success: false, 'error-codes': ['invalid-input-secret'] }
    expect((await restore(captchaToken('restore', facts))).status).toBe(503)
  })
})

it.each([
  ['is down', () => new HttpResponse(null, { status: 500 })],
  ['cannot be reached', () => HttpResponse.error()],
  ['answers nonsense', () => HttpResponse.html('<h1>Hello</h1>')],
])('lets nobody in when a provider %s', async (_, respond) => {
  expectConsoleError(/could not check a token/)
  network.use(...[TOKEN_INFO, `${GRAPH}/*`, SITE_VERIFY].map((url) => http.all(url, respond)))
  const body = { email: newAddress(), password: PASSWORD, captcha_token: 'token' }
  const answers = [
    await logIn('google', 'x'),
    await logIn('facebook', 'x'),
    await call('POST', '/api/login', { body }),
  ]
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 503])
})
