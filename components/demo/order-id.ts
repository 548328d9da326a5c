import { z } from 'zod'
import { requiredWords } from '@/lib/forms/rules'

export const orderIdText = requiredWords().pipe(z.uuid('That is not an order id'))
