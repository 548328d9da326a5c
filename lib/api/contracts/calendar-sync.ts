import { z } from 'zod'
import { CALENDAR_SYNC, calendarAddressProblem } from '@/lib/calendar-sync/sync'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { id, idParams, instant, line, obeying, wireDay } from '../fields'

function isTimeZone(timeZone: string) {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const timeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, 'A time zone is a name like Australia/Sydney')
  .optional()
  .describe("That of most of the caller's listings unless given")

const address = obeying(z.string().max(CALENDAR_SYNC.addressLength), calendarAddressProblem)

const previewWindow = z.object({
  from: wireDay.optional().describe('Today unless given'),
  to: wireDay.optional().describe('Two years after `from` unless given'),
  time_zone: timeZone,
})

const preview = z.object({ days: z.array(wireDay).describe('The busy days, in order') })

const choices = z.object({
  name: line(CALENDAR_SYNC.nameLength).min(1, 'Give the calendar a name'),
  all_listings: z.boolean().default(false).describe('Block every listing, even those made later'),
  listing_ids: z.array(id).max(LIMITS.number).default([]),
})

const source = z.object({
  id,
  name: z.string(),
  host: z.string().nullable().describe('Of its address, the rest of which is secret; null for a file'),
  all_listings: z.boolean(),
  listing_ids: z.array(id),
  busy_days: z.int().describe('From today on'),
  read_at: instant,
  problem: z.string().nullable().describe('Why the latest refresh failed'),
})

const sync = z.object({
  feed_url: z.string().nullable(),
  sources: z.array(source),
  listings: z.array(z.object({ id, name: z.string() })),
  time_zones: z.array(z.string()).describe("Of the caller's listings, commonest first; never empty"),
  clash_count: z.int().describe('Orders that are still to run on a blocked day'),
})

export type CalendarSync = z.output<typeof sync>
export type CalendarSource = z.output<typeof source>
export type SourceChoices = z.output<typeof choices>
export type PreviewWindow = z.output<typeof previewWindow>

export const calendarSyncContracts = {
  'GET /api/settings/calendar/sync': {
    summary: "The caller's feed, and the outside calendars that block their listings",
    access: 'member',
    data: sync,
  },
  'POST /api/settings/calendar/feed': {
    summary: "Make a secret address for the caller's feed. Any earlier one stops working",
    access: 'member',
    data: sync,
  },
  'DELETE /api/settings/calendar/feed': {
    summary: "Turn the caller's feed off",
    access: 'member',
    data: sync,
  },
  'GET /api/calendar-feeds/{file}': {
    summary: "A member's rentals and lendings as iCalendar. The file's name is the secret",
    access: 'public',
    params: z.object({ file: z.string().regex(/^[\w-]{1,64}\.ics$/) }),
    media: 'text/calendar',
  },
  'POST /api/settings/calendar/preview': {
    summary: 'The busy days of an iCalendar file. Nothing is saved',
    access: 'member',
    query: previewWindow,
    files: 'file',
    data: preview,
  },
  'POST /api/settings/calendar/preview-link': {
    summary: 'The busy days of the calendar at a public address. Nothing is saved',
    access: 'member',
    query: previewWindow,
    body: z.object({ url: address }),
    data: preview,
  },
  'POST /api/settings/calendar/sources': {
    summary: "Block listings on a linked calendar's busy days, or on those of a file's preview",
    access: 'member',
    body: choices.extend({
      url: address.optional().describe('Read now and every hour'),
      days: z.array(wireDay).max(CALENDAR_SYNC.previewDays).default([]).describe('In place of `url`'),
      time_zone: timeZone,
    }),
    data: sync,
  },
  'PATCH /api/settings/calendar/sources/{id}': {
    summary: 'Rename an outside calendar and choose which listings it blocks',
    access: 'member',
    params: idParams,
    body: choices,
    data: sync,
  },
  'DELETE /api/settings/calendar/sources/{id}': {
    summary: 'Remove an outside calendar and free its days',
    access: 'member',
    params: idParams,
    data: sync,
  },
  'POST /api/settings/calendar/sources/{id}/refresh': {
    summary: 'Read a linked calendar now. A failure keeps its days and shows as its `problem`',
    access: 'member',
    params: idParams,
    data: sync,
  },
} satisfies ContractTable
