import { z } from 'zod'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'

const typed = z.string().max(LIMITS.messageLength).optional()

export const ownDataContracts = {
  'GET /api/settings/account/data': {
    summary: 'Everything that is kept about the caller, as one JSON file',
    access: 'member',
    media: 'application/json',
  },
  'POST /api/settings/account/close': {
    summary: 'Close the account for good. 409 while an order is open or money is owed to the caller',
    access: 'member',
    body: z.object({
      password: typed,
      email: typed.describe('Stands in for the password of an account that has none'),
    }),
  },
} satisfies ContractTable
