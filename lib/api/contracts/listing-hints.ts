import { z } from 'zod'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { idInPath, line, location } from '../fields'

const typed = line(LIMITS.titleLength).default('')

const priceGuide = z.object({
  basis: z.enum(['model', 'category']).describe('What the listings have in common'),
  count: z.int(),
  low: z.int().describe('The lower quartile, in whole dollars a day'),
  median: z.int(),
  high: z.int().describe('The upper quartile'),
})

export type PriceGuide = z.output<typeof priceGuide>

export const listingHintContracts = {
  'GET /api/gear/brands': {
    summary: 'Brands that match some text',
    access: 'public',
    query: z.object({ q: typed }),
    data: z.array(z.string()),
  },
  'GET /api/gear/models': {
    summary: 'Models that match some text, of one brand if it is given',
    access: 'public',
    query: z.object({ q: typed, brand: typed }),
    data: z.array(z.object({ brand: z.string(), model: z.string() })),
  },
  'GET /api/settings/listing/price-guide': {
    summary: "What other owners' similar listings ask",
    access: 'member',
    query: z.object({ category_id: idInPath, type: z.enum(LISTING_TYPES), brand: typed, model: typed }),
    data: z.object({ guide: priceGuide.nullable().describe('Null when there are too few') }),
  },
  'GET /api/settings/listing/last-pickup': {
    summary: "The pickup details of the caller's latest listing that has any",
    access: 'member',
    query: z.object({ type: z.enum(LISTING_TYPES) }),
    data: z.object({
      pickup: z.object({ location, pickup_address: z.string(), pickup_hours: z.string() }).nullable(),
    }),
  },
  'POST /api/settings/listing/photos/renew': {
    summary: 'Keep the uploads that an unsaved draft holds from being swept',
    access: 'member',
    body: z.object({ ids: z.array(z.guid()).min(1).max(LIMITS.photosPerListing) }),
    data: z.object({ missing: z.array(z.string()).describe('Those that are gone') }),
  },
} satisfies ContractTable
