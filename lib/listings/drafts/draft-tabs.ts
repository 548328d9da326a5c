import type { ListingType } from '@/lib/listings/listing'
import { FIRST_PAGE, STEPS } from '@/lib/listings/steps'
import { routes } from '@/lib/routes/routes'
import { withParameters } from '@/lib/search/url-parameters'

type Listing = { type: ListingType; id: number }

/** The editor's tabs are the wizard's pages, and an address names one by its section. */
export const tabsOf = (type: ListingType) =>
  STEPS[type].map((step, index) => ({ ...step, page: index + FIRST_PAGE }))

const sectionAt = (type: ListingType, page: number) => STEPS[type][page - FIRST_PAGE]?.section

export const pageOfTab = (type: ListingType, tab: string | null) =>
  tabsOf(type).find(({ section }) => section === tab)?.page ?? FIRST_PAGE

export const tabPath = (listing: Listing, page: number) =>
  withParameters(routes.editListing(listing), { tab: sectionAt(listing.type, page) })

export const tabPathWithErrors = (listing: Listing, page: number) =>
  `${tabPath(listing, page)}&startValidation=true`

/** The preview remembers the tab to go back to. */
export const previewPathFrom = (listing: Listing, page: number) =>
  `${routes.previewListing(listing)}&tab=${sectionAt(listing.type, page)}`
