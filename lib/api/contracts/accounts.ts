import { z } from 'zod'
import { emailProblem, nameProblem, normaliseEmail, passwordProblem } from '@/lib/accounts/account-rules'
import { normalisePhone, PHONE_MESSAGE } from '@/lib/accounts/phone'
import type { ContractTable } from '../contract'
import { id, line, location, obeying, reviewScore, wireDay } from '../fields'

/** What anyone may know of a member. */
export const publicMember = z.object({
  id,
  slug: z.string(),
  name: z.string().describe('First name and last initial'),
  avatar: z.string().nullable(),
  register_year: z.int(),
  is_stripe_verified: z.boolean().describe('Identity verified'),
  is_student: z.boolean(),
  is_insured: z.boolean().describe('Has lodged a current policy of their own, which the site does not check'),
  requires_verified_renters: z.boolean(),
  requires_insured_renters: z.boolean(),
  ...reviewScore,
  acceptance_rate: z.int().nullable().describe('Percent of requests accepted; null before the first'),
  cancellations_count: z.int().describe('Accepted orders that the member cancelled as their owner'),
})

/** What a member's public page shows of them. */
const memberProfile = publicMember.extend({
  user_id: id,
  first_name: z.string(),
  status: z.literal([0, 1, 2]).describe('0 sign-up incomplete, 1 complete, 2 identity verified'),
  reviews: z.int().describe('The same as `reviews_count`'),
  is_email_verified: z.boolean(),
  is_phone_verified: z.boolean(),
})

export const profile = memberProfile.extend({
  email: z.string(),
  last_name: z.string(),
  phone: z.string().nullable(),
  is_operator: z.boolean(),
  student_until: wireDay.nullable().describe('When the proof of being a student lapses, or lapsed'),
  student_discount: z.int().describe('The percent that the member, as an owner, takes off for students'),
  suburb: z.string().nullable(),
  post_code: z.string().nullable(),
  address: z.string().nullable(),
  coords: location.shape.coords.nullable(),
})

export const login = z.object({ access_token: z.string(), profile })

export type PublicMember = z.output<typeof publicMember>
export type Profile = z.output<typeof profile>
export type MemberProfile = z.output<typeof memberProfile>
export type Login = z.output<typeof login>

export const email = obeying(z.string().overwrite(normaliseEmail), emailProblem)
export const captchaToken = z.string().max(10_000).optional().describe('Needed when the site uses reCAPTCHA')
export const personName = obeying(line(60), nameProblem)
export const phone = z.string().transform((typed, context) => {
  const normalised = normalisePhone(typed)
  if (!normalised) context.addIssue({ code: 'custom', message: PHONE_MESSAGE })
  return normalised ?? z.NEVER
})

export const codeBody = z.object({ code: z.union([line(40), z.int().transform(String)]) })

export const accountContracts = {
  'POST /api/register': {
    summary: 'Create an account and log in. The answer is the same whether or not the address has one',
    access: 'public',
    body: z.object({ email, password: obeying(z.string(), passwordProblem), captcha_token: captchaToken }),
    data: login,
  },
  'POST /api/register/completion': {
    summary: 'Finish signing up',
    access: 'member',
    body: z.object({
      first_name: personName,
      last_name: personName,
      phone,
      location,
      email: email.optional().describe('Only when the login provider gave none'),
    }),
    data: z.object({ profile }),
  },
  'POST /api/login': {
    summary: 'Log in, for 30 days when remembered and otherwise until 10 idle minutes pass',
    access: 'public',
    body: z.object({
      email,
      password: z.string().min(1).max(1000),
      remember: z.boolean().default(true),
      captcha_token: captchaToken,
    }),
    data: login,
  },
  'POST /api/logout': { summary: 'End this login', access: 'member' },
  'GET /api/settings/profile': {
    summary: "The caller's own profile. Like every authorised call, it keeps an idle login alive",
    access: 'member',
    data: profile,
  },
  'GET /api/get-profile/{slug}': {
    summary: 'What anyone may know of a member, under both `data` and `profile`',
    access: 'public',
    params: z.object({ slug: line(200) }),
    data: z.object({ data: memberProfile, profile: memberProfile }),
  },
  'POST /api/verify/email/send': { summary: 'Send a code to the e-mail address', access: 'member' },
  'POST /api/verify/email': {
    summary: 'Prove the e-mail address with its code',
    access: 'member',
    body: codeBody,
    data: z.object({ profile }),
  },
  'POST /api/verify/identity/start': {
    summary: "Start an identity check, and get the address of the provider's page for it",
    access: 'member',
    body: z.object({ return_path: line(2000).optional().describe('The page of this site to come back to') }),
    data: z.object({ url: z.string() }),
  },
  'POST /api/verify/identity': {
    summary: 'Ask the provider how the identity check went',
    access: 'member',
    data: z.object({
      check: z.enum(['none', 'unfinished', 'processing', 'in_review', 'failed', 'verified']),
      profile,
    }),
  },
} satisfies ContractTable
