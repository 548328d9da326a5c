import { z } from 'zod'
import { normaliseEmail } from '@/lib/accounts/account-rules'
import { studentEmailProblem } from '@/lib/accounts/trust'
import type { ContractTable } from '../contract'
import { obeying } from '../fields'
import { codeBody, email, phone, profile } from './accounts'

const password = z.string().min(1).max(1000).describe('The present password')
const redeemsCode = { access: 'member', body: codeBody, data: z.object({ profile }) } as const

export const verificationContracts = {
  'POST /api/verify/phone/send': {
    summary: 'Send a code to the phone number. 409 on a site that cannot send SMS',
    access: 'member',
  },
  'POST /api/verify/phone': { summary: 'Prove the phone number with its code', ...redeemsCode },
  'POST /api/verify/student/send': {
    summary: 'Send a code to a .edu.au address',
    access: 'member',
    body: z.object({ email: obeying(z.string().overwrite(normaliseEmail), studentEmailProblem) }),
  },
  'POST /api/verify/student': { summary: 'Count as a student for a year, with that code', ...redeemsCode },
  'POST /api/settings/email': {
    summary: 'Send a code to a new e-mail address. The old address stays until it is proven',
    access: 'member',
    body: z.object({ email, password }),
  },
  'POST /api/settings/email/confirm': {
    summary: 'Switch to the new e-mail address with its code, and tell the old one',
    ...redeemsCode,
  },
  'POST /api/settings/phone': {
    summary:
      'Send a code to a new phone number. A site that cannot send SMS e-mails it to the member instead',
    access: 'member',
    body: z.object({ phone, password }),
    data: z.object({ is_code_sent: z.boolean(), profile }),
  },
  'POST /api/settings/phone/confirm': {
    summary: 'Switch to the new phone number with its code, and tell the old one',
    ...redeemsCode,
  },
} satisfies ContractTable
