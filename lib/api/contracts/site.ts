import { z } from 'zod'
import type { ContractTable } from '../contract'
import { id } from '../fields'

const counts = z.object({
  accepted: z.int().describe("The caller's active rentals"),
  pending: z.int().describe('Lendings that wait for an answer'),
  messages: z.int(),
  chat_ids: z.array(z.object({ chat_id: id, messages: z.int() })),
})

export type Counts = z.output<typeof counts>

const health = z.object({ status: z.literal('ok') })

export const siteContracts = {
  'GET /api/health': { summary: 'Whether the process answers', access: 'public', data: health },
  'GET /api/health/ready': {
    summary: 'Whether the database answers too; 503 if not',
    access: 'public',
    data: health,
  },
  'GET /api/settings/notification/count': {
    summary: 'The numbers on the badges',
    access: 'member',
    data: counts,
  },
} satisfies ContractTable
