import { z } from 'zod'
import { LIMITS } from '@/lib/limits'
import { CURRENCIES } from '@/lib/money'
import { ORDER_STATUSES } from '@/lib/order/lifecycle'
import type { ContractTable } from '../contract'
import { countInQuery, id, instant, paragraphs, wireDay } from '../fields'
import { publicMember } from './accounts'
import { priceInfo, rentalLine } from './cart'

const status = z.enum(ORDER_STATUSES)

const order = z.object({
  order_id: z.uuid(),
  status,
  role: z.enum(['renter', 'owner']).describe("The caller's side"),
  start_date: wireDay,
  end_date: wireDay,
  time_zone: z.string(),
  currency: z.enum(CURRENCIES),
  price_info: priceInfo,
  owner_earnings: z.int().nullable().describe('In cents; for the owner only'),
  listings: z.array(rentalLine),
  tenant: publicMember,
  lessor: publicMember,
  chat_id: id,
  contact: z
    .object({
      full_name: z.string(),
      phone: z.string().nullable(),
      pickup_address: z.string().nullable(),
      pickup_hours: z.string().nullable(),
    })
    .nullable()
    .describe('The other party and the pickup place, from Accepted on'),
  expires_at: instant.nullable().describe('When a Pending request lapses'),
  is_capturing: z.boolean().describe('The owner has accepted and the card is being charged'),
  actions: z.array(status).describe('The statuses that the caller may post now'),
  events: z.array(
    z.object({
      type: z.string(),
      at: instant,
      by: z.enum(['renter', 'owner', 'operator', 'system']),
      message: z.string().nullable(),
    }),
  ),
})

export type Order = z.output<typeof order>

const orderParams = z.object({ orderId: z.uuid() })
const tabQuery = <const Tabs extends readonly ['all', ...string[]]>(tabs: Tabs) =>
  z.object({ status: z.enum(tabs).optional().describe('The tab; all by default'), page: countInQuery })

export const orderContracts = {
  'GET /api/orders/{orderId}': {
    summary: 'An order, for either party',
    access: 'member',
    params: orderParams,
    data: order,
  },
  'POST /api/orders/{orderId}/status': {
    summary: 'Move an order on. 409 for a move that the lifecycle does not allow',
    access: 'member',
    params: orderParams,
    body: z.object({ status, message: paragraphs(LIMITS.messageLength).optional() }),
    data: order,
  },
  'GET /api/rentals/tenant': {
    summary: "The caller's rentals, newest first",
    access: 'member',
    query: tabQuery(['all', 'active', 'completed', 'canceled']),
    paged: order,
  },
  'GET /api/rentals/lessor': {
    summary: "The caller's lendings, newest first",
    access: 'member',
    query: tabQuery(['all', 'new', 'active', 'completed', 'canceled']),
    paged: order,
  },
} satisfies ContractTable
