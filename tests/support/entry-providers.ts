import { createHmac, randomUUID } from 'node:crypto'
import { http, HttpResponse } from 'msw'
import { network } from './network'

export const PROVIDER_SETTINGS = {
  SITE_URL: 'https://example.com',
  GOOGLE_CLIENT_ID: 'ours.apps.googleusercontent.com',
  FACEBOOK_APP_ID: '1234',
  FACEBOOK_APP_SECRET: 'app-secret',
  RECAPTCHA_SITE_KEY: 'site-key',
  RECAPTCHA_SECRET_KEY: 'captcha-secret',
}

export const TOKEN_INFO = 'https://oauth2.googleapis.com/tokeninfo'
export const GRAPH = 'https://graph.facebook.com/v25.0'
export const SITE_VERIFY = 'https://www.google.com/recaptcha/api/siteverify'

const FAR_AHEAD = 4_000_000_000

/** Each of these makes a token that the provider's stand-in knows. Other tokens fall through to `refuseOtherTokens`. */
export function googleToken(facts = {}) {
  const token = `ya29.${randomUUID()}`
  const info = {
    aud: PROVIDER_SETTINGS.GOOGLE_CLIENT_ID,
    sub: randomUUID(),
    exp: String(FAR_AHEAD),
    email: `${randomUUID()}@gmail.com`,
    email_verified: 'true',
    ...facts,
  }
  network.use(
    http.post(TOKEN_INFO, ({ request }) => {
      if (request.headers.get('authorization') === `Bearer ${token}`) return HttpResponse.json(info)
    }),
  )
  return token
}

export function facebookToken(person = {}, facts = {}) {
  const token = `EAA${randomUUID()}`
  const me = { id: randomUUID(), first_name: 'Zoë', last_name: 'Nguyễn', ...person }
  const data = { is_valid: true, app_id: '1234', user_id: me.id, expires_at: FAR_AHEAD, ...facts }
  const proof = createHmac('sha256', 'app-secret').update(token).digest('hex')
  const answerIf = (query, answer) => (call) => {
    const { searchParams } = new URL(call.request.url)
    const matches = Object.entries(query).every(([name, value]) => searchParams.get(name) === value)
    if (matches) return HttpResponse.json(answer)
  }
  network.use(
    http.get(
      `${GRAPH}/debug_token`,
      answerIf({ input_token: token, access_token: '1234|app-secret' }, { data }),
    ),
    http.get(`${GRAPH}/me`, answerIf({ access_token: token, appsecret_proof: proof }, me)),
  )
  return token
}

export function captchaToken(action, facts = {}) {
  const token = randomUUID()
  let isUsed = false
  network.use(
    http.post(SITE_VERIFY, async ({ request }) => {
      const form = await request.clone().formData()
      if (isUsed || form.get('response') !== token || form.get('secret') !== 'captcha-secret') return
      isUsed = true
      return HttpResponse.json({ success: true, score: 0.9, action, hostname: 'example.com', ...facts })
    }),
  )
  return token
}

export const refuseOtherTokens = () =>
  network.use(
    http.post(TOKEN_INFO, () => HttpResponse.json({ error: 'invalid_token' }, { status: 400 })),
    http.get(`${GRAPH}/*`, () => HttpResponse.json({ error: { code: 190 } }, { status: 400 })),
    http.post(SITE_VERIFY, () =>
      HttpResponse.json({ success: false, 'error-codes': ['timeout-or-duplicate'] }),
    ),
  )
