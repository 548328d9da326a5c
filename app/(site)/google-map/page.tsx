import { redirect } from 'next/navigation'
import { DEFAULT_LOCATION, placeOf } from '@/lib/default-location'
import { searchPath } from '@/lib/search/search-address'
import { chosenPlace } from '@/server/flows/chosen-place'

export default async function MapPage() {
  redirect(searchPath({ view: 'map', place: (await chosenPlace()) ?? placeOf(DEFAULT_LOCATION) }))
}
