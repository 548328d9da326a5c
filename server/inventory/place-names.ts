import { inArray } from 'drizzle-orm'
import { listed, quoted, type Reading } from '@/lib/inventory/reading'
import { readPlace } from '@/server/places'
import { suburbs } from '@/server/places/tables'
import type { Database } from '@/server/platform/database/database'
import type { Cells } from './columns'
import type { Place } from './gear'
import { inBatches, mapInSlices } from './in-slices'

const NAMES_AT_ONCE = 500
const LONGEST_PLACE = 200

/** A spreadsheet takes Darwin's 0800 for a number, and may then give it a separator or decimals too. */
const POSTCODE = /^(?:'|=")?(\d?)[,. ]?(\d{3})(?:[.,]00?)?"?$/

const describePlace = ({ suburb, state, post_code }: Place) => `${suburb} ${state} ${post_code}`

const padded = (postCode: string) => postCode.padStart(4, '0')

/** The suburb's cell may hold its state and postcode as well. */
function readSuburb({ suburb = '', state = '' }: Cells) {
  const { postCode, readings } = readPlace(`${suburb} ${state}`.slice(0, LONGEST_PLACE))
  return { postCode: postCode && padded(postCode), readings }
}

async function loadPlaces(db: Database, rows: readonly Cells[]) {
  const named = await mapInSlices(rows, (cells) => readSuburb(cells).readings.map(({ name }) => name))
  const byName = new Map<string, Place[]>()
  for await (const names of inBatches([...new Set(named.flat())], NAMES_AT_ONCE)) {
    const found = await db
      .select()
      .from(suburbs)
      .where(inArray(suburbs.foldedName, names))
      .orderBy(suburbs.postCode)
    for (const { foldedName, name, state, postCode, lat, long } of found) {
      const place = { suburb: name, state, post_code: postCode, coords: { lat, long } }
      byName.set(foldedName, [...(byName.get(foldedName) ?? []), place])
    }
  }
  return byName
}

export type PlaceNames = Awaited<ReturnType<typeof loadPlaceNames>>

/** Looks up every suburb that a sheet names at once, and then reads each row's without the database. */
export async function loadPlaceNames(db: Database, rows: readonly Cells[]) {
  const byName = await loadPlaces(db, rows)

  function read(cells: Cells, current: Place | null): Reading<Place | null> {
    const { suburb = current?.suburb ?? '', postcode = '' } = cells
    if (suburb === '')
      return postcode ? { problem: `Postcode ${quoted(postcode)} needs its Suburb` } : { value: null }
    const digits = POSTCODE.exec(postcode.normalize('NFKC'))?.slice(1).join('')
    if (postcode && !digits) return { problem: `Postcode ${quoted(postcode)} must be four digits` }

    const { postCode: inSuburb, readings } = readSuburb({ ...cells, suburb })
    const given = [digits && padded(digits), inSuburb].filter(Boolean)
    const fits = (place: Place) => given.every((code) => code === place.post_code)
    if (current?.suburb === suburb && fits(current) && (cells.state || current.state) === current.state) {
      return { value: current }
    }

    const namesakes = readings.flatMap(({ name, state }) =>
      (byName.get(name) ?? []).filter((place) => place.state === (state ?? place.state)),
    )
    const matches = [
      ...new Map(namesakes.filter(fits).map((place) => [describePlace(place), place])).values(),
    ]
    const [match] = matches
    if (match && matches.length === 1) return { value: match }
    if (current && matches.some((place) => describePlace(place) === describePlace(current)))
      return { value: current }

    const subject = `Suburb ${quoted([suburb, cells.state].filter(Boolean).join(' '))}`
    const options = (places: Place[]) => listed(places.map(describePlace), 'or')
    if (match)
      return { problem: `${subject} could be ${options(matches)}. Add its ${digits ? 'state' : 'postcode'}` }
    if (namesakes.length === 0) return { problem: `${subject} is not one that we know. Check its spelling` }
    return {
      problem: `${subject} is not in postcode ${listed(given.map(String))}. We know ${options(namesakes)}`,
    }
  }
  return { read }
}
