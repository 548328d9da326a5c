import { randomUUID } from 'node:crypto'
import { call, ok } from './call-api'
import { inboxOf } from './site'

export const PASSWORD = 'Aperture28'

export const newAddress = (domain = 'example.com') => `${randomUUID()}@${domain}`

export async function signUp(email = newAddress(), headers = {}) {
  const body = { email, password: PASSWORD }
  const { access_token: token, profile } = await ok('POST', '/api/register', { body, headers })
  return { token, email, id: profile.id }
}

export const tryLogin = (email, password = PASSWORD, headers = {}) =>
  call('POST', '/api/login', { body: { email, password }, headers })

export const isLoggedIn = async ({ token }) => (await call('GET', '/api/settings/profile', { token })).success

/** Asks for a reset link and gives the token in it. */
export async function resetTokenFor(email, headers = {}) {
  await inboxOf(email)
  await ok('POST', '/api/forgot-password', { body: { email }, headers })
  const [mail] = await inboxOf(email)
  return /reset-password\?token=([\w-]+)/.exec(mail.text)[1]
}

export const reset = (token, password = 'Shutter250') =>
  call('POST', '/api/reset-password', { body: { token, password } })

/** Asks for the code that proves a member's address, and enters it. */
export async function proveAddress({ token, email }) {
  await inboxOf(email)
  await ok('POST', '/api/verify/email/send', { token })
  const [{ code }] = await inboxOf(email)
  return call('POST', '/api/verify/email', { token, body: { code } })
}
