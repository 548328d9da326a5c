import { z } from 'zod'
import type { ContractTable } from '../contract'
import { line, location } from '../fields'

const suburbPrediction = z.object({
  name: z.string().describe('The postcode, then the suburb and state: "3051 North Melbourne VIC"'),
  suburb: z.string().describe('The suburb alone: "North Melbourne"'),
  state: z.string(),
  pcode: z.string(),
  lat: z.number(),
  long: z.number(),
})

export type SuburbPrediction = z.output<typeof suburbPrediction>

export const placeContracts = {
  'POST /api/search-pcode': {
    summary: 'Find suburbs by name or postcode',
    access: 'public',
    body: z.object({ q: line(100) }),
    data: z.object({
      data: z.record(z.string(), suburbPrediction).describe('Keyed by rank from "0", best first'),
    }),
  },
  'POST /api/reverse-geocode': {
    summary: 'The suburb nearest to a point, or null when there is none near it',
    access: 'public',
    body: location.shape.coords,
    data: location.nullable(),
  },
} satisfies ContractTable
