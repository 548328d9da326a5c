import { z } from 'zod'
import type { ContractTable } from '../contract'
import { wireDay } from '../fields'
import { order } from './orders'
import { cents, dateChange, dateChangeQuote, orderParams, words } from './orders-parts'

const changeParams = orderParams.extend({ changeId: z.uuid() })

const answer = {
  access: 'member',
  params: changeParams,
  body: z.object({ message: words.optional() }),
  data: order,
} as const

export const dateChangeContracts = {
  'GET /api/orders/{orderId}/date-changes/preview': {
    summary: 'The price of a new return date. It is refused as the proposal would be, and holds nothing',
    access: 'member',
    params: orderParams,
    query: z.object({ end_date: wireDay }),
    data: dateChangeQuote,
  },
  'POST /api/orders/{orderId}/date-changes': {
    summary:
      'Propose a new return date, holding any extra days for 24 hours. 409 when the units are not free',
    access: 'member',
    params: orderParams,
    body: z.object({ end_date: wireDay, message: words.optional() }),
    data: dateChange,
  },
  'POST /api/orders/{orderId}/date-changes/{changeId}/agree': {
    summary:
      "Agree to the other party's proposal. A dearer one then waits for payment; any other applies at once",
    ...answer,
  },
  'POST /api/orders/{orderId}/date-changes/{changeId}/reject': {
    summary: "Reject the other party's proposal",
    ...answer,
  },
  'POST /api/orders/{orderId}/date-changes/{changeId}/withdraw': {
    summary: "Withdraw the caller's proposal",
    ...answer,
  },
  'POST /api/orders/{orderId}/date-changes/{changeId}/payment-intent': {
    summary:
      'Start paying the difference of an agreed proposal. The webhook or `POST /api/cart/payment` then applies it',
    access: 'member',
    params: changeParams,
    data: z.object({ client_secret: z.string(), amount: cents }),
  },
} satisfies ContractTable
