import { z } from 'zod'
import type { ContractTable } from '../contract'
import { wireDay } from '../fields'
import { orderParams } from './orders-parts'

export const orderInsurance = z.object({
  insurer: z.string(),
  expires_on: wireDay.describe('The last day of cover'),
  certificate_url: z.string(),
  certificate_format: z.enum(['pdf', 'webp']),
  since_request: z
    .enum(['changed', 'removed'])
    .nullable()
    .describe('What the renter has since done to the policy in their settings'),
})

export type OrderInsurance = z.output<typeof orderInsurance>

export const orderInsuranceContracts = {
  'GET /api/orders/{orderId}/certificate': {
    summary:
      "The renter's insurance certificate, for the two parties and the operator, while the order shows it",
    access: 'member',
    params: orderParams,
    media: 'application/octet-stream',
  },
} satisfies ContractTable
