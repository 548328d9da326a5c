import type { OwnListingsQuery } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'
import {
  readChoice,
  readText,
  readWholeNumber,
  withParameters,
  type UrlParameters,
} from '@/lib/search/url-parameters'
import { LISTING_STATUSES } from './listing'

export const ownListingsPath = ({ search, status, page }: Partial<OwnListingsQuery>) =>
  withParameters(routes.listings, { search, status, page })

export const parseOwnListingsQuery = ({ search, status, page }: UrlParameters): OwnListingsQuery => ({
  search: readText(search),
  status: readChoice(status, LISTING_STATUSES),
  page: readWholeNumber(page, 1) ?? 1,
})
