import { eq } from 'drizzle-orm'
import { beforeEach, describe, expect, it } from 'vitest'
import { DAY_MS } from '@/lib/calendar/durations'
import { changePassword, getMember, setOperator, startLogin } from '@/server/accounts'
import { logins, members } from '@/server/accounts/tables'
import { RATE_RULES } from '@/server/platform/rate-limits/rules'
import { call, dispatch, ok } from '../../support/call-api'
import {
  isLoggedIn,
  newAddress,
  PASSWORD,
  proveAddress,
  reset,
  resetTokenFor,
  tryLogin,
} from '../../support/entry'
import { PAYOUTS, setUpPayouts } from '../../support/payouts'
import { advance, inboxOf, newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite({ RATE_LIMITS: 'on' })
beforeEach(() => site.passRealTime(DAY_MS))

const THEIRS = 'Stranger66'
const STRANGER = { 'x-socket-address': '192.0.2.66' }
const DETAILS = { first_name: 'Zoë', last_name: 'Nguyễn', phone: '0491 570 006', location: northMelbourne }

const post = ({ token }, path, body, headers) => call('POST', `/api/${path}`, { token, body, headers })
const register = (email, password) => post({}, 'register', { email, password })
const rowOf = ({ id }) => getMember(site.runtime.db, id)
const opens = async (email, password) => (await tryLogin(email, password)).data?.profile.id
const linkIn = ({ text }) => /reset-password\?token=([\w-]+)/.exec(text)[1]

/** A finished sign-up whose address is not proven, as the first release also stored them. */
async function unproven(email = newAddress(), password = PASSWORD, first_name = 'Zoë') {
  const { access_token: token, profile } = (await register(email, password)).data
  await post({ token }, 'register/completion', { ...DETAILS, first_name })
  await advance(1)
  return { token, email, id: profile.id }
}

async function holder(email = newAddress(), password = PASSWORD) {
  const member = await unproven(email, password)
  expect((await proveAddress(member)).status).toBe(200)
  return member
}

/** Every answer that a stranger can get about an address, less what differs between any two accounts. */
async function probe(email) {
  const signedUp = await register(email, THEIRS)
  const own = { token: signedUp.data.access_token }
  const other = { token: (await register(newAddress(), THEIRS)).data.access_token }
  const answers = [
    signedUp,
    await post(own, 'register/completion', DETAILS),
    await post(own, 'verify/email/send'),
    await post(own, 'verify/email', { code: 'none' }),
    await tryLogin(email, THEIRS),
    await tryLogin(email, 'Another77'),
    await register(email, THEIRS),
    await post({}, 'forgot-password', { email }),
    await post(other, 'settings/email', { email, password: THEIRS }),
    await post(other, 'settings/email/confirm', { code: 'none' }),
    await post(own, 'settings/account', { current_password: THEIRS, password: 'Another77' }),
    await tryLogin(email, 'Another77'),
    await call('GET', '/api/settings/devices', own).then(({ data }) => data.length),
    await call('GET', '/api/settings/profile', own),
  ]
  const alike = { access_token: '', slug: '', email: '' }
  const ids = ['id', 'user_id']
  return JSON.parse(
    JSON.stringify(answers, (key, value) =>
      ids.includes(key) ? value - signedUp.data.profile.id : (alike[key] ?? value),
    ),
  )
}

describe('a sign-up for a taken address', () => {
  it.each([
    ['is proven', holder],
    ['was never proven', unproven],
    [
      'is suspended',
      async () => {
        const member = await holder()
        await site.runtime.db
          .update(members)
          .set({ suspendedAt: new Date() })
          .where(eq(members.id, member.id))
        return member
      },
    ],
  ])('answers at every step as a new one does, and leaves alone an account that %s', async (_, make) => {
    const member = await make()
    const stored = () =>
      Promise.all([rowOf(member), site.runtime.db.$count(logins, eq(logins.memberId, member.id))])
    const before = await stored()

    const answers = await probe(member.email)
    expect(answers[0]).toMatchObject({ status: 200, data: { profile: { status: 0 } } })
    expect(answers[4]).toMatchObject({ status: 200, data: { profile: { id: 0, status: 1 } } })
    expect(answers).toEqual(await probe(newAddress()))
    await advance(0)
    expect(await stored()).toEqual(before)
  })

  it('e-mails the holder a way in, and no code', async () => {
    const member = await holder()
    const second = await unproven(member.email, THEIRS)
    await post(second, 'verify/email/send')

    const mails = (await inboxOf(member.email)).slice(0, 2)
    expect(mails.map(({ subject, code }) => [subject, code])).toEqual(
      Array(2).fill(['You already have a Kitaroo account', undefined]),
    )
    expect(await opens(member.email, PASSWORD)).toBe(member.id)
    expect((await reset(linkIn(mails[1]))).data.profile.id).toBe(member.id)
  })

  it("cannot fill the holder's mailbox", async () => {
    const { email } = await holder()
    for (let turn = 0; turn < 6; turn++) await unproven(email, THEIRS)
    expect((await inboxOf(email)).filter(({ subject }) => subject.includes('already'))).toHaveLength(3)
  })

  it("does not pass off the newcomer's news as the holder's", async () => {
    const { email } = await holder()
    const stranger = await unproven(email, THEIRS, 'Max')
    await post(stranger, 'settings/account', { current_password: THEIRS, password: 'Another77' })
    expect((await inboxOf(email))[0].text).toMatch(/in the name of Max and has not confirmed this address/)
  })

  it('adds no hashing to a login, even when several come at once', async () => {
    const { email } = await unproven()
    const [{ data }] = await Promise.all(
      ['Aaaaaaa1', 'Bbbbbbb2', 'Ccccccc3'].map((each) => register(email, each)),
    )
    await post({ token: data.access_token }, 'settings/account', {
      current_password: 'Aaaaaaa1',
      password: THEIRS,
    })

    const rows = await site.runtime.db.select().from(members).where(eq(members.email, email))
    expect(new Set(rows.map(({ passwordHash }) => passwordHash)).size).toBe(4)
    expect(new Set(rows.map(({ passwordHash }) => passwordHash.split('$')[4])).size).toBe(1)
    expect(await opens(email, THEIRS)).toBe(data.profile.id)
  })

  it("buys no extra guesses at the holder's password", async () => {
    const { email } = await holder()
    const statuses = []
    for (let guess = 0; guess <= RATE_RULES.loginByEmailAndAddress.tries; guess++) {
      await register(email, `Guessing${guess}`)
      statuses.push((await tryLogin(email, `Guessing${guess}`, STRANGER)).status)
    }
    expect(statuses.slice(-2)).toEqual([200, 429])
  })

  it('tells nothing of a phone number either', async () => {
    const [first, second] = [await unproven(), await unproven()]
    for (const member of [first, second]) {
      await post(member, 'verify/phone/send')
      const [{ code }] = await inboxOf('+61491570006')
      expect((await post(member, 'verify/phone', { code })).data.profile.is_phone_verified).toBe(true)
    }
  })
})

describe('a squatter', () => {
  it('does not keep the reader from an account of their own, and sees no sign of it', async () => {
    const squatter = await unproven(newAddress(), THEIRS)
    const before = await rowOf(squatter)
    const member = await holder(squatter.email)

    expect(await opens(member.email, PASSWORD)).toBe(member.id)
    expect(await opens(member.email, THEIRS)).toBe(squatter.id)
    expect(await rowOf(squatter)).toEqual(before)
  })

  it('does not keep a member from changing to the address', async () => {
    const [{ email }, member] = [await unproven(newAddress(), THEIRS), await holder()]
    await post(member, 'settings/email', { email, password: PASSWORD })
    const [{ code }] = await inboxOf(email)
    expect((await post(member, 'settings/email/confirm', { code })).data.profile.email).toBe(email)
    expect([await opens(email, PASSWORD), await opens(email, THEIRS)]).toEqual([
      member.id,
      expect.any(Number),
    ])
  })

  it("gets a few codes' worth of guesses however many accounts ask, and cannot use up the reader's", async () => {
    const email = newAddress()
    const squatters = [await unproven(email, THEIRS), await unproven(email, THEIRS)]
    const statuses = []
    for (let turn = 0; turn <= RATE_RULES.code.tries; turn++) {
      statuses.push((await post(squatters[turn % 2], 'verify/email/send', undefined, STRANGER)).status)
    }
    expect(statuses.slice(-2)).toEqual([200, 429])
    await holder(email)
  })

  it('cannot prove the address second, even with a code', async () => {
    const squatter = await unproven(newAddress(), THEIRS)
    await post(squatter, 'verify/email/send')
    const [{ code }] = await inboxOf(squatter.email)
    await holder(squatter.email)
    expect((await post(squatter, 'verify/email', { code })).status).toBe(409)
  })

  it('keeps nothing of an account that the reader takes over by a reset link', async () => {
    const squatter = await unproven(newAddress(), THEIRS)
    await post(squatter, 'verify/phone/send')
    await post(squatter, 'verify/phone', { code: (await inboxOf('+61491570006'))[0].code })
    const feed = /http[^"]+\.ics/.exec(JSON.stringify(await post(squatter, 'settings/calendar/feed')))[0]
    expect((await dispatch(new Request(feed))).status).toBe(200)
    await setUpPayouts(squatter)
    const beforeReset = await rowOf(squatter)

    const { profile, access_token: token } = (await reset(await resetTokenFor(squatter.email))).data
    expect(profile).toMatchObject({ id: squatter.id, is_email_verified: true, is_phone_verified: false })
    expect(await isLoggedIn(squatter)).toBe(false)
    expect(await opens(squatter.email, THEIRS)).toBeUndefined()
    expect((await dispatch(new Request(feed))).status).toBe(404)
    expect(await ok('GET', PAYOUTS, { token })).toEqual([])

    // Requests that had passed their checks when the reset came.
    await expect(startLogin(site.runtime, beforeReset)).rejects.toMatchObject({ status: 401 })
    const change = { current_password: THEIRS, password: 'Another77' }
    await expect(
      changePassword(site.runtime, { member: beforeReset, loginId: 0 }, change),
    ).rejects.toMatchObject({
      status: 401,
    })
  })

  it("is never given the operator's role, and is marked in the console", async () => {
    const { email, id } = await unproven(newAddress(), THEIRS)
    expect(await setOperator(site.runtime.db, email, true)).toBeUndefined()
    const member = await holder(email)
    expect(await setOperator(site.runtime.db, email, true)).toMatchObject({ id: member.id })
    expect((await rowOf({ id })).isOperator).toBe(false)

    const { data } = await call(
      'GET',
      `/api/admin/members?search=${email}`,
      await newMember({ operator: true }),
    )
    expect(data.map((found) => [found.id, found.is_email_verified])).toEqual([
      [member.id, true],
      [id, false],
    ])
  })
})

describe('an account that never proved its address', () => {
  it('gets a way in when its member signs up again, which proves the address', async () => {
    const earlier = await unproven()
    await register(earlier.email, THEIRS)
    const [mail] = await inboxOf(earlier.email)
    expect(mail.subject).toBe('An earlier Kitaroo account gives this address')
    expect((await reset(linkIn(mail))).data.profile).toMatchObject({
      id: earlier.id,
      is_email_verified: true,
    })
  })

  it('still opens, by password or by link, after a second account proves the address', async () => {
    const earlier = await unproven()
    const { email, id } = await holder(earlier.email, 'Second222')
    await unproven(email, THEIRS)
    expect(await opens(email, PASSWORD)).toBe(earlier.id)

    await post({}, 'forgot-password', { email })
    const opened = []
    for (const mail of (await inboxOf(email)).filter(({ subject }) => subject === 'Reset your password')) {
      const { profile } = (await reset(linkIn(mail), `Chosen${opened.length}00`)).data
      opened.push([profile.id, profile.is_email_verified])
    }
    expect(opened.toSorted(([a], [b]) => a - b)).toEqual([
      [earlier.id, false],
      [id, true],
    ])
  })
})

describe.each([
  ['reset', async ({ email }) => ({ token: (await reset(await resetTokenFor(email))).data.access_token })],
  [
    'change',
    async (member) => {
      await ok('POST', '/api/settings/account', {
        ...member,
        body: { current_password: PASSWORD, password: THEIRS },
      })
      return member
    },
  ],
])('a password %s', (_, replace) => {
  const [email, student, phone] = [newAddress(), newAddress('uni.edu.au'), '+61491570156']

  it.each([
    ['settings/email', { email, password: PASSWORD }, email, 'settings/email/confirm'],
    ['settings/phone', { phone, password: PASSWORD }, phone, 'settings/phone/confirm'],
    ['verify/student/send', { email: student }, student, 'verify/student'],
    ['verify/phone/send', undefined, '+61491570006', 'verify/phone'],
  ])('ends the code from %s', async (ask, body, inbox, enter) => {
    const member = await holder()
    expect((await post(member, ask, body)).status).toBe(200)
    const [{ code }] = await inboxOf(inbox)
    expect((await post(await replace(member), enter, { code })).message).toMatch(
      /^Incorrect confirmation code/,
    )
  })

  it('ends unused reset links', async () => {
    const member = await holder()
    const link = await resetTokenFor(member.email)
    await replace(member)
    expect((await reset(link)).status).toBe(422)
  })
})
