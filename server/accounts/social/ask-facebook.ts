import { createHmac } from 'node:crypto'
import { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import { askProvider } from '@/server/platform/http/ask-provider'
import type { Runtime } from '@/server/platform/runtime'
import { notConfirmed, notSetUp, type Person } from './person'

const inspection = z.object({
  data: z.object({
    is_valid: z.boolean(),
    app_id: z.string().optional(),
    user_id: z.string().optional(),
    /** 0 for a token that does not expire. */
    expires_at: z.number().default(0),
  }),
})

const user = z.object({
  id: z.string(),
  email: z.string().optional(),
  first_name: z.string().optional(),
  last_name: z.string().optional(),
})

export async function askFacebook({ config, clock, log }: Runtime, token: string): Promise<Person> {
  if (!config.facebook) throw notSetUp('facebook')
  const { appId, appSecret, version } = config.facebook
  const graph = (path: string, query: Record<string, string>) =>
    new URL(`https://graph.facebook.com/${version}/${path}?${new URLSearchParams(query)}`)

  const question = { input_token: token, access_token: `${appId}|${appSecret}` }
  const facts = (await askProvider(log, graph('debug_token', question), inspection))?.data
  if (!facts?.is_valid || facts.app_id !== appId) throw notConfirmed('facebook')
  const hasExpired = facts.expires_at !== 0 && facts.expires_at * SECOND_MS <= clock.realNow().getTime()
  if (hasExpired) throw notConfirmed('facebook')

  const details = graph('me', {
    fields: Object.keys(user.shape).join(','),
    access_token: token,
    appsecret_proof: createHmac('sha256', appSecret).update(token).digest('hex'),
  })
  const me = await askProvider(log, details, user)
  if (!me || me.id !== facts.user_id) throw notConfirmed('facebook')
  return {
    subject: me.id,
    email: me.email,
    isEmailProven: false,
    firstName: me.first_name,
    lastName: me.last_name,
  }
}
