import { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import { askProvider } from '@/server/platform/http/ask-provider'
import { refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { notConfirmed, notSetUp, type Person } from './person'

const TOKEN_INFO_URL = new URL('https://oauth2.googleapis.com/tokeninfo')

/** Google sends numbers and booleans as text. */
const tokenInfo = z.object({
  aud: z.string(),
  sub: z.string().optional(),
  exp: z.coerce.number().optional(),
  expires_in: z.coerce.number().default(0),
  email: z.string().optional(),
  email_verified: z.union([z.boolean(), z.string()]).optional(),
  hd: z.string().optional(),
})

export async function askGoogle({ config, clock, log }: Runtime, token: string): Promise<Person> {
  if (!config.googleClientId) throw notSetUp('google')
  const info = await askProvider(log, TOKEN_INFO_URL, tokenInfo, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
  })

  // Google describes any app's token, so another site could otherwise log in here as its own visitors.
  if (!info?.sub || info.aud !== config.googleClientId) throw notConfirmed('google')
  const isLive =
    info.exp === undefined ? info.expires_in > 0 : info.exp * SECOND_MS > clock.realNow().getTime()
  if (!isLive) throw notConfirmed('google')

  const { sub: subject, email, hd: workspaceDomain } = info
  if (!email) return { subject, isEmailProven: false }
  if (String(info.email_verified) !== 'true') {
    throw refusal(401, 'Google has not verified your e-mail address. Sign up with a password instead')
  }
  return { subject, email, isEmailProven: /@gmail\.com$/i.test(email) || Boolean(workspaceDomain) }
}
