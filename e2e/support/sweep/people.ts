import { randomInt } from 'node:crypto'
import { callApi, logInWith, publishGear } from '../fixtures'
import { codeSentTo } from '../screens'

const LONG_TITLE =
  'Blackmagic Design URSA Mini Pro 12K OLPF cinema package with Zeiss_Supreme_Prime_Radiance_25-35-50-85-100mm and cases'

const LONG_NAME = { first_name: 'Maximiliana-Wilhelmina', last_name: 'Featherstonehaugh-Wolfeschlegelstein' }
const LONG_PLACE = { suburb: 'Karratha Industrial Estate', post_code: '6714' }
const LOCATION = { ...LONG_PLACE, coords: { lat: -20.76, long: 116.87 } }

export async function logInAsSeeded(page, name) {
  const body = { email: `${name}@example.com` }
  const { access_token: token, profile } = await callApi(page, 'POST /api/demo/login', { body })
  await logInWith(page, token)
  return { token, profile }
}

/** Has given only an e-mail address and a password. */
export async function register(page) {
  const email = `maximiliana.featherstonehaugh.${randomInt(1e9)}@productions.example.com`
  const body = { email, password: 'Aperture28' }
  const { access_token: token } = await callApi(page, 'POST /api/register', { body })
  return { token, email }
}

export function completeSignUp(page, { token }) {
  const body = { ...LONG_NAME, phone: `0491${randomInt(100_000, 1_000_000)}`, location: LOCATION }
  return callApi(page, 'POST /api/register/completion', { token, body })
}

export async function startIdentityCheck(page, { token }) {
  const { url } = await callApi(page, 'POST /api/verify/identity/start', { token, body: {} })
  return new URL(url).pathname
}

/** A verified owner whose name, suburb and one listing's title strain a layout. */
export async function longWindedOwner(page) {
  const { token, email } = await register(page)
  await completeSignUp(page, { token })
  await callApi(page, 'POST /api/verify/email/send', { token, body: {} })
  await callApi(page, 'POST /api/verify/email', { token, body: { code: await codeSentTo(page, email) } })
  const check = (await startIdentityCheck(page, { token })).split('/').at(-1)
  await callApi(page, 'POST /api/demo/identity', { body: { session_id: check, outcome: 'verified' } })
  const { profile } = await callApi(page, 'POST /api/verify/identity', { token })
  const fields = { name: LONG_TITLE, location: LOCATION, price: 1250, is_deposit: true, deposit: 5000 }
  return { token, profile, listing: await publishGear(page, { token }, fields) }
}

/** The first address in a member's inbox that starts with `prefix`. */
export async function linkSentTo(page, email, prefix) {
  await callApi(page, 'POST /api/demo/clock', { body: { advance_hours: 0 } })
  const inbox = await callApi(page, `GET /api/demo/inbox?to=${encodeURIComponent(email)}`)
  return new RegExp(`${prefix}\\S+`).exec(inbox.map(({ text }) => text).join(' '))[0]
}
