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
