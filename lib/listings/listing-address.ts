import type { DayRange } from '@/lib/calendar/day'
import { routes } from '@/lib/routes/routes'
import {
  datesParameters,
  readDates,
  readWholeNumber,
  withParameters,
  type UrlParameters,
} from '@/lib/search/url-parameters'
import type { ListingType } from './listing'

/** What a renter has chosen so far. It lives in the address, so that it survives a reload or logging in. */
export interface RentalChoice {
  dates?: DayRange
  quantity?: number
}

export const listingPath = (
  listing: { type: ListingType; slug: string },
  { dates, quantity }: RentalChoice,
) =>
  withParameters(routes.listing(listing), {
    ...datesParameters(dates),
    quantity: quantity === 1 ? undefined : quantity,
  })

export const parseRentalChoice = (parameters: UrlParameters, unitsListed: number): RentalChoice => ({
  dates: readDates(parameters),
  quantity: readWholeNumber(parameters.quantity, 1, unitsListed),
})
