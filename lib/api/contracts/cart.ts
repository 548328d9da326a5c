import { z } from 'zod'
import { CURRENCIES } from '@/lib/pricing/money'
import { forEachKind } from '@/lib/pricing/price-info'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, idInPath, instant, line, paragraphs, wholeNumber, wireDates, wireDay } from '../fields'
import { publicMember } from './accounts'
import { listingType, restrictions } from './listings'
import { photo } from './photos'

export const priceInfo = z
  .object({
    days: z.int(),
    shootDays: z.int(),
    dayCost: z.int(),
    ...forEachKind(() => z.int()),
    total: z.int(),
    payable: z.int(),
  })
  .describe('Whole dollars')

export const rentalLine = z.object({
  id: id.describe("The listing's id"),
  slug: z.string(),
  type: listingType,
  name: z.string(),
  photo: photo.nullable(),
  price: z.int(),
  is_deposit: z.boolean(),
  deposit: z.int(),
  quantity: z.int(),
})

const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'A time is written as HH:MM, on the 24-hour clock')
  .meta({ description: "HH:MM in the group's time zone", examples: ['09:30'] })

const rentalPreferences = z.object({
  pickup_time: timeOfDay.nullable().default(null),
  return_time: timeOfDay.nullable().default(null),
  note: paragraphs(LIMITS.checkoutNoteLength).nullable().default(null),
})

export type RentalPreferences = z.output<typeof rentalPreferences>

const cartGroup = z.object({
  id: z.uuid().describe("Becomes the order's id"),
  ...wireDates,
  today: wireDay.describe("In the group's time zone"),
  time_zone: z.string(),
  restrictions: restrictions.describe("Those of all the group's listings"),
  listings: z.array(
    rentalLine.extend({ problem: z.string().nullable().describe('Why it cannot be rented now') }),
  ),
  lessor: publicMember.extend({
    discount: z.object({ studentDiscount: z.boolean(), discountPercent: z.int() }),
  }),
  preferences: rentalPreferences,
  price_info: priceInfo,
  currency: z.enum(CURRENCIES),
  problem: z.string().nullable().describe('Why the group cannot be paid for now'),
  blocked_by: z.enum(['renter', 'owner']).nullable().describe('Whose block of the other stops the request'),
  unmet_requirement: z
    .enum(['verified', 'insured'])
    .nullable()
    .describe('What the owner asks of renters and the caller lacks'),
  next_free_dates: z
    .object(wireDates)
    .nullable()
    .describe('When other dates would mend the problem, the next on which every line is free'),
  held_until: instant.nullable().describe("When a started checkout's hold lapses"),
})

export type CartGroup = z.output<typeof cartGroup>

const groupParams = z.object({ groupId: z.uuid() })
const lineParams = groupParams.extend({ listingId: idInPath })
const cents = z.int().min(0)

export const cartContracts = {
  'GET /api/cart': {
    summary: 'The cart: one group for each owner and date range',
    access: 'member',
    data: z.array(cartGroup),
  },
  'POST /api/cart': {
    summary: 'Put a listing in the cart, or set its quantity there',
    access: 'member',
    body: z.object({ listing_id: id, ...wireDates, quantity: wholeNumber.min(1).default(1) }),
    data: cartGroup,
  },
  'PATCH /api/cart/{groupId}': {
    summary: "Change a group's dates. Groups whose dates come to match merge",
    access: 'member',
    params: groupParams,
    body: z.object(wireDates),
    data: cartGroup,
  },
  'POST /api/cart/{groupId}/preferences': {
    summary: 'Set the preferred times and the note that the order will carry. A started checkout carries on',
    access: 'member',
    params: groupParams,
    body: rentalPreferences,
  },
  'DELETE /api/cart/{groupId}/{listingId}': {
    summary: 'Take a listing out of the cart',
    access: 'member',
    params: lineParams,
  },
  'POST /api/cart/payment-intent': {
    summary:
      'Start checkout and hold the units for 15 minutes. 409 when the units are gone, or when the price differs, with the fresh `data.price_info`',
    access: 'member',
    body: z.object({
      order_id: z.uuid(),
      total: cents.describe('`payable` in cents, as shown to the renter. The server prices the order itself'),
      subtotal: cents.optional(),
      discount: cents.optional(),
      security_deposit: cents.optional(),
      rental_days: cents.optional(),
    }),
    data: z.object({ client_secret: z.string(), held_until: instant }),
  },
  'POST /api/cart/payment': {
    summary: 'Turn an authorised payment into a Pending order. 422 when it is not authorised',
    access: 'member',
    body: z.object({
      payment_intent: line(255).min(1),
      redirect_status: z.string().optional().describe('Ignored: the server asks the provider'),
    }),
    data: z.object({ chat_id: id, order_id: z.uuid() }),
  },
} satisfies ContractTable
