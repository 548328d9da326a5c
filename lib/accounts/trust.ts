import { addDays, todayIn, type Day } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import { emailProblem, normaliseEmail } from './account-rules'

export const STUDENT_PROOF_DAYS = 365
export const INSURER_LENGTH = 100
export const POLICY_NUMBER_LENGTH = 60
export const CERTIFICATE_PDF_MEGABYTES = 10
const POLICY_YEARS_AHEAD = 5

/** After a rental completes, time for its owner to take a loss to the renter's insurer. */
export const POLICY_SHARED_DAYS = 30

export const POLICY_SHARED_UNTIL = `until the order falls through, or ${POLICY_SHARED_DAYS} days after it is complete`

export function studentEmailProblem(email: string): string | null {
  const isCampus = normaliseEmail(email).endsWith('.edu.au')
  return emailProblem(email) ?? (isCampus ? null : 'Use an address that ends in .edu.au')
}

/** A policy and a student's proof belong to no listing, so their days are counted in one zone. */
export const accountDayOf = (instant: Date): Day => todayIn(DEFAULT_TIME_ZONE, instant)

export function policyExpiryProblem(expiresOn: Day, today: Day): string | null {
  if (expiresOn < today) return 'This policy has expired'
  const isTooFar = expiresOn > addDays(today, POLICY_YEARS_AHEAD * 366)
  return isTooFar ? `The expiry date must be within ${POLICY_YEARS_AHEAD} years` : null
}
