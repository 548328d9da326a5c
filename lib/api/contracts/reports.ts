import { z } from 'zod'
import { DETAILS_NEEDED, REPORT_REASONS, REPORT_SUBJECTS } from '@/lib/admin/reports'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, paragraphs } from '../fields'

const newReport = z
  .object({
    subject: z.enum(REPORT_SUBJECTS),
    id,
    reason: z.enum(REPORT_REASONS, 'Choose a reason'),
    details: paragraphs(LIMITS.messageLength).default('').describe('Needed when the reason is `other`'),
  })
  .refine(({ reason, details }) => reason !== 'other' || details !== '', {
    path: ['details'],
    message: DETAILS_NEEDED,
  })

export type NewReport = z.output<typeof newReport>

export const reportContracts = {
  'POST /api/reports': {
    summary: "Report a listing, review or member to the operator. A repeat replaces the caller's open report",
    access: 'member',
    body: newReport,
  },
} satisfies ContractTable
