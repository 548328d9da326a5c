import { z } from 'zod'
import { ORDER_STATUSES } from '@/lib/orders/lifecycle'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, idParams, wireDates, wireDay } from '../fields'

const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'A month is written as YYYY-MM')
const dates = z.object(wireDates)
const days = z.array(wireDay).max(LIMITS.blockedDays)

const booking = dates.extend({
  order_id: z.uuid(),
  status: z.enum(ORDER_STATUSES),
  renter: z.string(),
  listings: z.array(z.object({ id, name: z.string() })),
  is_overdue: z.boolean().describe('Still out after its return day'),
  is_clash: z.boolean().describe('Still to run on a day that is blocked, or that the owner is away'),
})

const source = z.object({
  id,
  name: z.string(),
  all_listings: z.boolean(),
  listing_ids: z.array(id),
  busy_days: days.describe('Within the month'),
  is_failing: z.boolean().describe('Its latest refresh failed'),
})

const ownerCalendar = z.object({
  today: wireDay,
  month,
  listings: z.array(z.object({ id, name: z.string(), blocked_days: days.describe('Within the month') })),
  holidays: z.array(dates).describe('From today on, whichever month is asked for'),
  sources: z.array(source).describe('The outside calendars that block listings'),
  bookings: z.array(booking).describe("The month's, and every clash in any month"),
})

export type Booking = z.output<typeof booking>
export type OwnerCalendar = z.output<typeof ownerCalendar>

export const calendarContracts = {
  'GET /api/settings/calendar': {
    summary: "A month of bookings, blocked days and holidays across the caller's listings",
    access: 'member',
    query: z.object({ month: month.optional().describe('This month unless given') }),
    data: ownerCalendar,
  },
  'GET /api/settings/calendar/listings/{id}': {
    summary: 'The days that the caller has blocked on a listing',
    access: 'member',
    params: idParams,
    data: z.object({ blocked_days: z.array(wireDay) }),
  },
  'PATCH /api/settings/calendar/listings/{id}': {
    summary: 'Block and free days on a listing, leaving its other days as they are',
    access: 'member',
    params: idParams,
    body: z.object({ block: days.default([]), free: days.default([]) }),
  },
  'POST /api/settings/holidays': {
    summary: "Block all the caller's listings while they are away. No order is cancelled",
    access: 'member',
    body: dates,
  },
  'DELETE /api/settings/holidays': {
    summary: 'End holiday mode on these days',
    access: 'member',
    query: dates,
  },
} satisfies ContractTable
