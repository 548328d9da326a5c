/** A renter's notice is counted to the start of the pickup day. */
export const CANCELLATION_HOURS = {
  fullRefundNotice: 48,
  halfRefundNotice: 24,
  /** After the owner accepts, a renter may change their mind for this long and get everything back. */
  grace: 2,
} as const
