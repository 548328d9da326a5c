import { cache } from 'react'
import { parseSearch, placeToLookUp, type SearchPlace } from '@/lib/search/search-address'
import { TOP_CITIES } from '@/lib/search/top-cities'
import type { UrlParameters } from '@/lib/search/url-parameters'
import { pageContext } from '@/server/flows/page-context'
import { categoryTree } from '@/server/listings'
import { searchSuburbs } from '@/server/places'
import type { Runtime } from '@/server/platform/runtime'

async function findPlace({ db }: Runtime, text: string): Promise<SearchPlace | undefined> {
  const city = TOP_CITIES.find(({ name }) => name.toLowerCase() === text.toLowerCase())
  if (city) return city
  const [best] = await searchSuburbs(db, text)
  return best && { name: `${best.suburb} ${best.pcode}`, lat: best.lat, long: best.long }
}

/** Both trees as one list. "Other" is in each, and comes last. */
async function allCategories({ db }: Runtime) {
  const [gear, studios] = await Promise.all([categoryTree(db, 'equipment'), categoryTree(db, 'location')])
  return [...gear.filter(({ id }) => !studios.some((category) => category.id === id)), ...studios]
}

/** What the address asks for, with a place that was typed rather than picked looked up. */
export const readSearch = cache(async (parameters: UrlParameters) => {
  const { runtime } = await pageContext()
  const typedPlace = placeToLookUp(parameters)
  const [place, categories] = await Promise.all([
    typedPlace ? findPlace(runtime, typedPlace) : undefined,
    allCategories(runtime),
  ])
  const located = {
    ...parameters,
    place: place?.name,
    lat: place?.lat.toString(),
    long: place?.long.toString(),
  }

  return {
    state: parseSearch(typedPlace ? located : parameters),
    unknownPlace: place ? undefined : typedPlace,
    categories,
  }
})
