import { z } from 'zod'
import { passwordProblem } from '@/lib/accounts/account-rules'
import type { ContractTable } from '../contract'
import { countInQuery, id, idParams, instant, obeying } from '../fields'
import { captchaToken, email, login } from './accounts'

const anyPassword = z.string().max(1000)

const device = z.object({
  id,
  name: z.string().nullable().describe('The browser and system, when they could be told'),
  is_current: z.boolean(),
  logged_in_at: instant,
  last_used_at: instant.describe('To within five minutes'),
})

export type Device = z.output<typeof device>

export const entryContracts = {
  'POST /api/login/{provider}': {
    summary: "Log in or sign up with a provider's access token, for 30 days",
    access: 'public',
    params: z.object({ provider: z.enum(['google', 'facebook']) }),
    body: z.object({ access_token: z.string().regex(/^[!-~]{1,4096}$/) }),
    data: login,
  },
  'POST /api/forgot-password': {
    summary: 'E-mail a reset link. The answer is the same whether or not the address has an account',
    access: 'public',
    body: z.object({ email, captcha_token: captchaToken }),
  },
  'POST /api/reset-password': {
    summary: "Set a password with a reset link's token, end every other login and log in",
    access: 'public',
    body: z.object({ token: z.string().max(200), password: obeying(z.string(), passwordProblem) }),
    data: login,
  },
  'GET /api/settings/account': {
    summary: 'Whether the caller has a password',
    access: 'member',
    data: z.object({ has_password: z.boolean() }),
  },
  'POST /api/settings/account': {
    summary: 'Change the password, or set a first one, and end every other login. A refusal is a 400',
    access: 'member',
    body: z.object({
      current_password: anyPassword.default('').describe('Needed when the account has one'),
      password: anyPassword.default(''),
    }),
  },
  'GET /api/settings/devices': {
    summary: "The caller's live logins: this one, then the most recently used",
    access: 'member',
    query: z.object({ page: countInQuery }),
    paged: device,
  },
  'DELETE /api/settings/devices': { summary: 'End every login but this one', access: 'member' },
  'DELETE /api/settings/devices/{id}': {
    summary: 'End one login',
    access: 'member',
    params: idParams,
  },
} satisfies ContractTable
