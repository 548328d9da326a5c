import { z } from 'zod'
import { INSURER_LENGTH, POLICY_NUMBER_LENGTH } from '@/lib/accounts/trust'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { line, location, wireDay } from '../fields'
import { personName, profile } from './accounts'

const profileChanges = z
  .object({
    first_name: personName,
    last_name: personName,
    location,
    student_discount: z.int().min(0).max(LIMITS.percent),
    requires_verified_renters: z.boolean(),
    requires_insured_renters: z.boolean(),
  })
  .partial()

const policyDetails = z.object({
  insurer: line(INSURER_LENGTH).min(1),
  policy_number: line(POLICY_NUMBER_LENGTH).min(1),
  expires_on: wireDay.describe('The last day of cover'),
})

const policy = policyDetails.extend({
  certificate_name: z.string().nullable(),
  certificate_format: z.enum(['pdf', 'webp']).nullable().describe('As it is stored'),
  status: z.enum(['needs-certificate', 'current', 'lapsed']),
})

export type ProfileChanges = z.output<typeof profileChanges>
export type PolicyDetails = z.output<typeof policyDetails>
export type Policy = z.output<typeof policy>

export const profileSettingsContracts = {
  'POST /api/settings/profile': {
    summary: 'Change the fields given. A name is fixed once the identity is verified',
    access: 'member',
    body: profileChanges,
    data: profile,
  },
  'POST /api/settings/update-avatar': {
    summary: 'Set the avatar from a PNG or JPEG. Its metadata is dropped',
    access: 'member',
    files: 'avatar',
    data: z.object({ avatar: z.string() }),
  },
  'DELETE /api/settings/avatar': { summary: 'Go back to initials', access: 'member' },
  'GET /api/settings/insurance': {
    summary: "The caller's own insurance policy, if any",
    access: 'member',
    data: policy.nullable(),
  },
  'POST /api/settings/insurance': {
    summary: 'Record or renew the policy. It counts once it has a certificate',
    access: 'member',
    body: policyDetails,
    data: policy,
  },
  'DELETE /api/settings/insurance': { summary: 'Remove the policy and its certificate', access: 'member' },
  'POST /api/settings/insurance/certificate': {
    summary: "Attach or replace the policy's certificate: a photo or a PDF",
    access: 'member',
    files: 'certificate',
    data: policy,
  },
  'GET /api/settings/insurance/certificate': {
    summary: "The caller's own certificate: the PDF, or a photo as WebP",
    access: 'member',
    media: 'application/octet-stream',
  },
} satisfies ContractTable
