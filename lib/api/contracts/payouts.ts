import { z } from 'zod'
import { CURRENCIES } from '@/lib/money'
import { instant } from '../fields'

export const moneyCase = z.object({
  id: z.uuid(),
  kind: z.enum(['parked_move', 'refund_pending', 'refund_failed', 'chargeback']),
  order_id: z.uuid(),
  amount: z.int().describe('In cents'),
  currency: z.enum(CURRENCIES),
  summary: z.string(),
  since: instant,
  respond_by: instant.nullable().describe("When a chargeback's evidence is due"),
  actions: z.array(z.enum(['retry', 'close'])),
})

export type MoneyCase = z.output<typeof moneyCase>
