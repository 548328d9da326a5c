import type { SearchResult } from '@/lib/api/contracts/search'

const GEAR_SHOWN = 8
const STUDIOS_SHOWN = 4
const FEATURED_GEAR = 2

/** How many of each fill the rows and the hero. */
export const HOME_LISTINGS = { gear: GEAR_SHOWN + FEATURED_GEAR, studios: STUDIOS_SHOWN + 1 }

/**
 * Shares the newest listings out over the home page. The hero takes a studio and two pieces of gear,
 * from beyond the rows where there are enough, so that no picture shows twice.
 */
export function arrangeHome(gear: SearchResult[], studios: SearchResult[]) {
  const spareFirst = (listings: SearchResult[], shown: number) => [
    ...listings.slice(shown),
    ...listings.slice(0, shown),
  ]
  const studio = spareFirst(studios, STUDIOS_SHOWN).slice(0, 1)

  return {
    featured: [...studio, ...spareFirst(gear, GEAR_SHOWN)].slice(0, 1 + FEATURED_GEAR),
    gear: gear.slice(0, GEAR_SHOWN),
    studios: studios.slice(0, STUDIOS_SHOWN),
  }
}
