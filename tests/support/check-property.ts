import fc from 'fast-check'
import { addDays } from '@/lib/calendar/day'

/** Seeded, so a failure repeats on every machine. */
export const checkProperty = (property) => fc.assert(property, { seed: 3051, numRuns: 300 })

export const dayWithin = (days) => fc.nat(days).map((offset) => addDays('2027-01-01', offset))
