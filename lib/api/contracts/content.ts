import { z } from 'zod'
import { LIMITS } from '@/lib/limits'
import type { ContractTable } from '../contract'
import { line, paragraphs } from '../fields'
import { email } from './accounts'

export const contentContracts = {
  'POST /api/contact': {
    summary: 'Write to the operator',
    access: 'public',
    body: z.object({
      name: line(LIMITS.titleLength).min(1, 'Tell us your name'),
      email,
      message: paragraphs(LIMITS.messageLength).min(1, 'Write a message'),
    }),
  },
} satisfies ContractTable
