import { addMs, earlierOf, HOUR_MS, laterOf } from '@/lib/calendar/durations'

/** A renter's notice is counted to the start of the pickup day. */
export const CANCELLATION_HOURS = {
  fullRefundNotice: 48,
  halfRefundNotice: 24,
  /** After the owner accepts, a renter may change their mind for this long and get everything back. */
  grace: 2,
} as const

export type CancellationTerms = Record<keyof typeof CANCELLATION_HOURS, number>

/** How much of the rent comes back. The fee comes back only with all of it, and the deposit always does. */
export const CANCELLATION_TIERS = ['full', 'half', 'none'] as const

export type CancellationTier = (typeof CANCELLATION_TIERS)[number]

interface Acceptance {
  terms: CancellationTerms
  acceptedAt: Date
  pickupDayStartsAt: Date
}

/** The last instants at which a renter gets everything back, and half the rent. Neither is after the pickup day starts. */
export function refundDeadlines({ terms, acceptedAt, pickupDayStartsAt }: Acceptance) {
  const before = (hours: number) => addMs(pickupDayStartsAt, -hours * HOUR_MS)
  const graceEnds = earlierOf(addMs(acceptedAt, terms.grace * HOUR_MS), pickupDayStartsAt)
  const full = laterOf(before(terms.fullRefundNotice), graceEnds)
  const half = before(terms.halfRefundNotice)
  return { full, half: half > full ? half : null }
}

/** The tier of a renter who cancels at `now`, and how long it lasts. */
export function renterTier(acceptance: Acceptance, now: Date): { tier: CancellationTier; until: Date } {
  const { full, half } = refundDeadlines(acceptance)
  if (now <= full) return { tier: 'full', until: full }
  if (half && now <= half) return { tier: 'half', until: half }
  return { tier: 'none', until: acceptance.pickupDayStartsAt }
}
