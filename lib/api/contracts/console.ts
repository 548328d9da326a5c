import { z } from 'zod'
import {
  CASE_KINDS,
  LISTING_FILTERS,
  LISTING_STATES,
  MEMBER_FILTERS,
  MEMBER_STATES,
  ORDER_FILTERS,
} from '@/lib/admin/console'
import { AUDIT_SUBJECTS } from '@/lib/audit/audit'
import { CURRENCIES } from '@/lib/pricing/money'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { countInQuery, id, instant, line, wireDates } from '../fields'
import { order } from './orders'
import { cents } from './orders-parts'
import { moneyCase } from './payouts'
import { photo, privatePhotoQuery } from './photos'

const currency = z.enum(CURRENCIES)

const queueCase = z.object({
  kind: z.enum(CASE_KINDS),
  id: z.string().describe('Of the order, money case, report, member or contact message'),
  title: z.string(),
  summary: z.string(),
  since: instant,
  path: z.string().optional().describe('Its page in the console'),
  stake: z.object({ amount: cents, currency }).optional(),
  respond_by: instant.optional().describe("When a card dispute's evidence is due"),
  money_kind: moneyCase.shape.kind.optional(),
  money_actions: moneyCase.shape.actions.optional(),
  email: z.string().optional().describe('The unproven address on a contact message'),
})

const named = z.object({ id, name: z.string() })

const foundMember = named.extend({
  email: z.string(),
  is_email_verified: z.boolean(),
  avatar: z.string().nullable(),
  state: z.enum(MEMBER_STATES),
  is_operator: z.boolean(),
  joined_at: instant,
})

const foundListing = named.extend({
  photo: photo.nullable(),
  owner: named,
  suburb: z.string(),
  price: z.int(),
  currency,
  state: z.enum(LISTING_STATES).describe('`withheld` is off the site while its owner is suspended'),
})

const foundOrder = z.object({
  order_id: z.uuid(),
  number: z.int(),
  status: order.shape.status,
  renter: named,
  owner: named,
  ...wireDates,
  amount: cents.describe('With the deposit'),
  currency,
})

const auditEntry = z.object({
  id,
  at: instant,
  operator: named,
  action: z.string(),
  subject: z.object({ type: z.enum(AUDIT_SUBJECTS), id: z.string(), label: z.string() }),
  detail: z.string().nullable(),
})

export type QueueCase = z.output<typeof queueCase>
export type FoundMember = z.output<typeof foundMember>
export type FoundListing = z.output<typeof foundListing>
export type FoundOrder = z.output<typeof foundOrder>
export type AuditEntry = z.output<typeof auditEntry>

const filtered = <const Filters extends readonly [string, ...string[]]>(filters: Filters) =>
  z.object({ filter: z.enum(filters).optional(), page: countInQuery })

const search = { search: line(LIMITS.titleLength).optional() }

export const consoleContracts = {
  'GET /api/admin/queue': {
    summary: 'Everything that needs a person, longest wait first',
    access: 'operator',
    query: filtered(CASE_KINDS),
    paged: queueCase,
  },
  'GET /api/admin/members': {
    summary: 'Members by name, e-mail, phone or id, newest first',
    access: 'operator',
    query: filtered(MEMBER_FILTERS).extend(search),
    paged: foundMember,
  },
  'GET /api/admin/listings': {
    summary: 'Listings in any state by their words, address or id, newest first',
    access: 'operator',
    query: filtered(LISTING_FILTERS).extend(search),
    paged: foundListing,
  },
  'GET /api/admin/orders': {
    summary: "Orders by number, id or a party's name or e-mail, newest first",
    access: 'operator',
    query: filtered(ORDER_FILTERS).extend(search),
    paged: foundOrder,
  },
  'GET /api/admin/audit': {
    summary: 'What operators have done, newest first',
    access: 'operator',
    query: filtered(AUDIT_SUBJECTS),
    paged: auditEntry,
  },
  'GET /api/admin/chat-photos/{photoId}': {
    summary: 'A photo from the chat of two members who have an order, or of whom one reported the other',
    access: 'operator',
    params: z.object({ photoId: z.uuid() }),
    query: privatePhotoQuery,
    media: 'image/webp',
  },
} satisfies ContractTable
