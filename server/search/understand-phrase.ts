import { todayIn, type DayRange } from '@/lib/calendar/day'
import { DEFAULT_TIME_ZONE } from '@/lib/places/default-location'
import type { SearchPlace } from '@/lib/search/search-address'
import { cityAt } from '@/lib/search/top-cities'
import { slugify } from '@/lib/text/slug'
import { foldPlaceName, searchSuburbs } from '@/server/places'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { splitWhen, splitWhere } from './split-phrase'

interface Understood {
  name: string
  place?: SearchPlace
  dates?: DayRange
  /** What followed "near", when we have no such place. */
  unknownPlace?: string
}

/** A top city, or else the likeliest suburb. */
export async function findPlace(
  db: Database,
  text: string,
  { isWholeName = false } = {},
): Promise<SearchPlace | undefined> {
  const city = cityAt(slugify(text))
  if (city) return city
  const [best] = await searchSuburbs(db, text)
  if (!best) return undefined
  const isNamed =
    text === best.pcode || `${foldPlaceName(text)} `.startsWith(`${foldPlaceName(best.suburb)} `)
  if (isWholeName && !isNamed) return undefined
  return { name: `${best.suburb} ${best.pcode}`, lat: best.lat, long: best.long }
}

/** Reads "a7iii near Fitzroy, next weekend" as the three fields that it fills. */
export async function understandPhrase({ db, clock }: Runtime, text: string): Promise<Understood> {
  const { words, dates } = splitWhen(text, todayIn(DEFAULT_TIME_ZONE, clock.now()))
  const split = splitWhere(words)
  if (!split) return { name: words, dates }
  // The place field already says where "me" is, and the suburb table would answer Melbourne.
  if (split.where.toLowerCase() === 'me') return { name: split.words, dates }

  const place = await findPlace(db, split.where, { isWholeName: !split.isSure })
  if (place) return { name: split.words, place, dates }
  return split.isSure ? { name: split.words, dates, unknownPlace: split.where } : { name: words, dates }
}
