import { SECOND_MS } from '@/lib/calendar/durations'
import type { ListingStatus } from './listing'
import type { ListingProblem } from './validation'

/** Longer than other alerts, because there is a list to read. */
export const LISTING_ALERT_MS = 6 * SECOND_MS

/** "\n" is a line break; no alert renders HTML. */
export const LISTING_MESSAGES = {
  titleRequired: 'Add information to the required fields: Title',
  verifyToPublish:
    'To keep your listing active, you need to verify your account.\nYou can still save the listing as a draft',
  notSaved: 'The listing is not saved.',
  fillInOrSaveDraft: 'You must fill in the required fields, or save the listing as a draft.',
  activeIncomplete:
    'The listing is active. You must fill in the required fields, or first transfer the listing to the draft.',
  changedElsewhere: 'This listing was changed somewhere else after you opened it.',
  updated: 'Your changes are saved.',
  savedAsDraft: 'Your listing has now been moved to draft. Go to the listings to make it available for rent.',
  published:
    'Your listing is now live for others to rent. We will send you an email / SMS when you have a request.',
} as const

/** The alert for a refused save: the incorrect fields and, when publishing, the way out. */
export function notSavedMessage(
  problems: readonly ListingProblem[],
  status: ListingStatus,
  isActive = false,
) {
  const lines = [
    LISTING_MESSAGES.notSaved,
    `Incorrect fields: ${problems.map(({ label }) => label).join(', ')}.`,
  ]
  if (status === 'public')
    lines.push(isActive ? LISTING_MESSAGES.activeIncomplete : LISTING_MESSAGES.fillInOrSaveDraft)
  return lines.join('\n')
}
