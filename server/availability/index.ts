export { findListingClashes } from './find-listing-clashes'
export { findShortages, findShortagesOfEach, findUnavailableDays, type Shortage } from './find-shortages'
export { markHoldsOut, setHoldsEnd, placeHolds, releaseHolds } from './holds'
export { endHoliday, eraseHolidays, holidayDaysFrom, startHoliday } from './holidays'
export { isRentableDuring } from './is-rentable-during'
export { listingAvailability } from './listing-availability'
export {
  addOutsideCalendar,
  describeOutsideCalendar,
  eraseOutsideCalendars,
  lockOutsideCalendar,
  removeOutsideCalendar,
  replaceOutsideDays,
} from './outside-calendars'
export { blockDays, ownerBlockedDays, replaceBlockedDays, unblockDays } from './owner-blocks'
export { readOutsideCalendars } from './read-outside-calendars'
export { readOwnerBlocks } from './read-owner-blocks'
export { trimExtension } from './trim-extension'
