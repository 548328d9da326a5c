import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { MINUTE_MS } from '@/lib/calendar/durations'
import { members } from '@/server/accounts/tables'
import { installRuntime } from '@/server/platform/runtime'
import { call, dispatch, ok } from '../../support/call-api'
import {
  askToPay,
  booksOf,
  confirmPayment,
  day,
  enterCard,
  newGroup,
  NO_MONEY,
  pay,
  startCheckout,
} from '../../support/orders'
import { advance, inboxOf, newMember, northMelbourne, startSite } from '../../support/site'

const site = startSite()

const PASSWORD = 'Correct-horse-9'
const INCORRECT = 'Incorrect confirmation code — Check the spelling or get a new code'
const PDF = '%PDF-1.7\nA certificate of currency\n%%EOF'

const post = ({ token }, path, body) => call('POST', `/api/${path}`, { token, body })
const profileOf = ({ token }) => ok('GET', '/api/settings/profile', { token })
const codeIn = async (inbox) => (await inboxOf(inbox))[0].code
const download = ({ token }, path) =>
  dispatch(new Request(`http://127.0.0.1:3000${path}`, { headers: { authorization: `Bearer ${token}` } }))

let signUps = 0

/** Complete, with nothing verified. */
async function signUp() {
  const email = `trust-${++signUps}@example.com`
  const phone = `+61491570${100 + signUps}`
  const { access_token: token } = await ok('POST', '/api/register', { body: { email, password: PASSWORD } })
  const body = { first_name: 'Zoë', last_name: 'Nguyễn', phone, location: northMelbourne }
  return { token, email, phone, ...(await ok('POST', '/api/register/completion', { token, body })) }
}

function upload(member, path, field, bytes, name) {
  const body = new FormData()
  body.append(field, new Blob([bytes]), name)
  return post(member, path, body)
}

const savePolicy = (member, expires_on) =>
  post(member, 'settings/insurance', { insurer: 'Wattle Mutual', policy_number: 'WM-0042', expires_on })
const attach = (member, bytes, name = 'cover.pdf') =>
  upload(member, 'settings/insurance/certificate', 'certificate', bytes, name)

async function insure(member, until) {
  await savePolicy(member, until)
  await attach(member, PDF)
}

const phonePhoto = () =>
  sharp({ create: { width: 900, height: 600, channels: 3, background: '#4a6' } })
    .withExif({ IFD0: { Make: 'Phone' }, IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '37/1 48/1 0/1' } })
    .jpeg()
    .toBuffer()

describe('a phone number', () => {
  it('is proven by its code, once', async () => {
    const member = await signUp()
    await post(member, 'verify/phone/send')
    const code = await codeIn(member.phone)

    expect(await post(member, 'verify/email', { code })).toMatchObject({ status: 422, message: INCORRECT })
    expect((await post(member, 'verify/phone', { code })).data.profile.is_phone_verified).toBe(true)
    expect((await post(member, 'verify/phone', { code })).status).toBe(422)
    expect((await post(member, 'verify/phone/send')).status).toBe(409)
  })

  it('is not proven after five wrong tries, or ten minutes', async () => {
    const member = await signUp()
    await post(member, 'verify/phone/send')
    for (let tries = 0; tries < 5; tries++) await post(member, 'verify/phone', { code: 'wrong' })
    expect((await post(member, 'verify/phone', { code: await codeIn(member.phone) })).status).toBe(422)

    await post(member, 'verify/phone/send')
    site.passRealTime(10 * MINUTE_MS)
    expect((await post(member, 'verify/phone', { code: await codeIn(member.phone) })).status).toBe(422)
  })

  it('changes only once the new one is proven, and the old one is told', async () => {
    const member = await signUp()
    const change = (password) => post(member, 'settings/phone', { phone: '0491 571 266', password })
    expect((await change('Wrong-horse-9')).status).toBe(422)
    expect((await change(PASSWORD)).data).toMatchObject({
      is_code_sent: true,
      profile: { phone: member.phone },
    })

    const code = await codeIn('+61491571266')
    expect((await post(member, 'verify/phone', { code })).status).toBe(422)
    const { data } = await post(member, 'settings/phone/confirm', { code })
    expect(data.profile).toMatchObject({ phone: '+61491571266', is_phone_verified: true })
    expect((await inboxOf(member.phone))[0].text).toContain('no longer uses this number')
    expect((await inboxOf(member.email))[0].subject).toBe('Your phone number was changed')
  })

  it("changes on a site without SMS only with a code from the member's e-mail, and stays unconfirmed", async () => {
    const member = await signUp()
    const change = { phone: '0491 571 491', password: PASSWORD }
    async function withoutSms(path, body) {
      installRuntime({ ...site.runtime, config: { ...site.runtime.config, isDemo: false } })
      return post(member, path, body).finally(() => installRuntime(site.runtime))
    }

    expect((await withoutSms('verify/phone/send')).message).toBe('This site does not send text messages')
    expect((await withoutSms('settings/phone', change)).message).toMatch(/^Verify your e-mail address/)
    await post(member, 'verify/email/send')
    await post(member, 'verify/email', { code: await codeIn(member.email) })

    const asked = await withoutSms('settings/phone', change)
    expect(asked.data).toMatchObject({ is_code_sent: true, profile: { phone: member.phone } })
    const code = await codeIn(member.email)
    // Were SMS turned on meanwhile, the code would still not prove the number.
    expect((await post(member, 'settings/phone/confirm', { code })).status).toBe(422)
    const { data } = await withoutSms('settings/phone/confirm', { code })
    expect(data.profile).toMatchObject({ phone: '+61491571491', is_phone_verified: false })
  })
})

describe('a new e-mail address', () => {
  const change = (member, email, password = PASSWORD) => post(member, 'settings/email', { email, password })
  const logIn = async (email) => (await post({}, 'login', { email, password: PASSWORD })).status

  it('needs the password and its own code, and the old address is told', async () => {
    const member = await signUp()
    expect((await change(member, 'new@example.com', 'Wrong-horse-9')).status).toBe(422)
    expect(await inboxOf('new@example.com')).toEqual([])

    await change(member, ' New@Example.com ')
    expect((await profileOf(member)).email).toBe(member.email)
    const { data } = await post(member, 'settings/email/confirm', { code: await codeIn('new@example.com') })
    expect(data.profile).toMatchObject({ email: 'new@example.com', is_email_verified: true })
    expect((await inboxOf(member.email))[0].subject).toBe('Your e-mail address was changed')
    expect([await logIn('new@example.com'), await logIn(member.email)]).toEqual([200, 401])
  })

  it('is said to be taken only to someone who reads it', async () => {
    const [member, other] = [await signUp(), (await newMember()).profile]
    expect((await change(member, other.email)).status).toBe(200)
    const answer = await post(member, 'settings/email/confirm', { code: await codeIn(other.email) })
    expect(answer.status).toBe(409)
    expect(await inboxOf(member.email)).toEqual([])
  })
})

it('limits the codes that a member may ask for', async () => {
  const member = await signUp()
  installRuntime({ ...site.runtime, config: { ...site.runtime.config, limitsRates: true } })
  const statuses = []
  for (let sent = 0; sent < 11; sent++) statuses.push((await post(member, 'verify/phone/send')).status)
  installRuntime(site.runtime)
  expect(statuses).toEqual([...Array(10).fill(200), 429])
})

describe('a profile', () => {
  it('changes only the fields given, and names every wrong one', async () => {
    const member = await signUp()
    const location = { ...northMelbourne, suburb: 'Fitzroy', post_code: '3065' }
    const { data } = await post(member, 'settings/profile', {
      last_name: 'O’Brien',
      location,
      student_discount: 15,
    })
    expect(data).toMatchObject({
      name: 'Zoë O.',
      suburb: 'Fitzroy',
      student_discount: 15,
      slug: member.profile.slug,
    })
    expect((await post(member, 'settings/profile', { email: 'other@example.com', status: 2 })).data).toEqual(
      data,
    )

    const { errors } = await post(member, 'settings/profile', { first_name: 'R2D2', student_discount: 100 })
    expect(Object.keys(errors)).toEqual(['first_name', 'student_discount'])
  })

  it('keeps the name of a verified member', async () => {
    const member = await newMember()
    expect((await post(member, 'settings/profile', { first_name: 'Other' })).status).toBe(422)
    expect((await post(member, 'settings/profile', { first_name: member.profile.first_name })).status).toBe(
      200,
    )
  })

  it('takes a PNG or JPEG avatar, without its metadata, and keeps it past the sweep', async () => {
    const member = await newMember()
    const setAvatar = (bytes) => upload(member, 'settings/update-avatar', 'avatar', bytes, 'avatar.png')
    const photo = await phonePhoto()
    for (const bad of ['<svg></svg>', '', photo.subarray(0, 300)])
      expect((await setAvatar(bad)).status).toBe(422)

    const { avatar } = (await setAvatar(photo)).data
    await advance(40 * 24)
    const stored = await sharp(await (await download({}, avatar)).arrayBuffer()).metadata()
    expect([stored.width, stored.exif]).toEqual([320, undefined])
    expect((await ok('GET', `/api/get-profile/${member.profile.slug}`)).profile.avatar).toBe(avatar)

    await ok('DELETE', '/api/settings/avatar', member)
    expect((await profileOf(member)).avatar).toBeNull()
  })
})

describe('insurance', () => {
  const CERTIFICATE = '/api/settings/insurance/certificate'

  it('shows as a badge from its certificate to the end of its last day, and nothing more is public', async () => {
    const member = await newMember()
    const seen = async () => (await ok('GET', `/api/get-profile/${member.profile.slug}`)).profile
    expect((await savePolicy(member, day(-1))).message).toBe('This policy has expired')
    expect((await attach(member, PDF)).status).toBe(409)
    expect((await savePolicy(member, day(1))).data.status).toBe('needs-certificate')
    expect((await seen()).is_insured).toBe(false)

    await attach(member, PDF)
    await advance(24)
    expect((await seen()).is_insured).toBe(true)
    expect(JSON.stringify(await seen())).not.toMatch(/Wattle|WM-0042|cover\.pdf/)
    await advance(24)
    expect((await seen()).is_insured).toBe(false)
    expect((await ok('GET', '/api/settings/insurance', member)).status).toBe('lapsed')
  })

  it('takes a PDF that starts with a byte-order mark and a blank line', async () => {
    const member = await newMember()
    await savePolicy(member, day(30))
    expect((await attach(member, `\uFEFF\r\n${PDF}`)).data.certificate_format).toBe('pdf')
  })

  it('gives a certificate only to its member, and a refused file loses nothing', async () => {
    const member = await newMember()
    await insure(member, day(30))
    expect((await attach(member, '<html>', 'cover.html')).message).toBe('cover.html is not a PDF or a photo')
    expect((await attach(member, PDF.padEnd(11 * 2 ** 20))).message).toBe('cover.pdf is larger than 10 MB')
    expect(await (await download(member, CERTIFICATE)).text()).toBe(PDF)
    expect((await download(await newMember(), CERTIFICATE)).status).toBe(404)

    await attach(member, await phonePhoto(), 'cover.jpg')
    expect((await download(member, CERTIFICATE)).headers.get('content-type')).toBe('image/webp')
    await ok('DELETE', '/api/settings/insurance', member)
    expect((await download(member, CERTIFICATE)).status).toBe(404)
    expect((await profileOf(member)).is_insured).toBe(false)
  })
})

describe("an owner's requirement", () => {
  const cartOf = async (renter) => (await ok('GET', '/api/cart', renter))[0]

  it('of insurance shows on the listing and in the cart, and needs cover until the return day', async () => {
    const { owner, renter, listing, group } = await newGroup()
    await post(owner, 'settings/profile', { requires_insured_renters: true })
    expect((await ok('GET', `/api/products/${listing.id}`)).owner.requires_insured_renters).toBe(true)

    await insure(renter, day(11))
    expect(await cartOf(renter)).toMatchObject({ unmet_requirement: 'insured', next_free_dates: null })
    expect((await askToPay(renter, group)).status).toBe(409)

    await savePolicy(renter, day(12))
    expect(await cartOf(renter)).toMatchObject({ unmet_requirement: null, problem: null })
    await pay(renter, group)
  })

  it('is checked again when a late payment lands, which is then released', async () => {
    const { owner, renter, group } = await newGroup()
    await site.runtime.db
      .update(members)
      .set({ identityVerifiedAt: null })
      .where(eq(members.id, renter.profile.id))
    const secret = await startCheckout(renter, group)
    await post(owner, 'settings/profile', { requires_verified_renters: true })

    const answer = await confirmPayment(renter, await enterCard(secret))
    expect(answer.message).toBe(
      'This owner lends only to members whose identity is verified. Your card has not been charged.',
    )
    expect(await booksOf(group)).toEqual(NO_MONEY)
    expect((await cartOf(renter)).unmet_requirement).toBe('verified')
  })
})

it('a .edu.au address makes one member a student for a year', async () => {
  const { owner, renter } = await newGroup()
  async function prove(member, email) {
    await post(member, 'verify/student/send', { email })
    return post(member, 'verify/student', { code: await codeIn(email) })
  }
  for (const email of ['zoe@example.com', 'zoe@edu.au.example.com', 'zoe@notedu.au']) {
    expect((await post(renter, 'verify/student/send', { email })).status).toBe(422)
  }

  await post(owner, 'settings/profile', { student_discount: 7 })
  expect((await prove(renter, 'zoe@student.example.edu.au')).data.profile.is_student).toBe(true)
  expect((await ok('GET', '/api/cart', renter))[0].price_info.studentDiscount).toBe(7)
  expect((await prove(owner, 'zoe+two@student.example.edu.au')).status).toBe(409)

  await advance(365 * 24)
  expect((await profileOf(renter)).is_student).toBe(false)
})
