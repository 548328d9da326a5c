import { cache } from 'react'
import { parseSearch, placeToLookUp } from '@/lib/search/search-address'
import { datesParameters, readAnyDates, readText, type UrlParameters } from '@/lib/search/url-parameters'
import { pageContext } from '@/server/flows/page-context'
import { allCategories, datesObstacle, earliestSearchDay, findPlace, understandPhrase } from '@/server/search'

/** What the address asks for. A place or dates among its words replace those in the other fields. */
export const readSearch = cache(async (parameters: UrlParameters) => {
  const { runtime } = await pageContext()
  const typedPlace = placeToLookUp(parameters)
  const [phrase, lookedUp, categories] = await Promise.all([
    understandPhrase(runtime, readText(parameters.name) ?? ''),
    typedPlace ? findPlace(runtime.db, typedPlace) : undefined,
    allCategories(runtime.db),
  ])
  const place = phrase.place ?? lookedUp
  const unknownPlace = place ? undefined : (phrase.unknownPlace ?? typedPlace)
  const located = { place: place?.name, lat: place?.lat.toString(), long: place?.long.toString() }
  const today = earliestSearchDay(runtime.clock.now())
  const dates = phrase.dates ?? readAnyDates(parameters)
  const obstacle = dates && datesObstacle(dates, today)

  const state = parseSearch({
    ...parameters,
    name: phrase.name,
    ...((place ?? unknownPlace) ? located : {}),
    ...datesParameters(obstacle ? undefined : dates),
  })
  return { state, unknownPlace, obstacle, today, categories }
})
