import { expect, it } from 'vitest'
import { gatherPins } from '@/lib/search/gather-pins'

const PLACES = [
  { name: 'Fitzroy', point: { lat: -37.8, long: 144.98 } },
  { name: 'Bondi', point: { lat: -33.89, long: 151.27 } },
  { name: 'Collingwood', point: { lat: -37.8, long: 144.99 } },
  { name: 'St Kilda', point: { lat: -37.86, long: 144.98 } },
]

it.each([
  [2, ['Fitzroy, Bondi, Collingwood, St Kilda']],
  [5, ['Fitzroy, Collingwood, St Kilda', 'Bondi']],
  [11, ['Fitzroy, Collingwood', 'Bondi', 'St Kilda']],
  [14, ['Fitzroy', 'Bondi', 'Collingwood', 'St Kilda']],
])('gathers the pins that would touch at zoom %i', (zoom, groups) => {
  expect(gatherPins(PLACES, zoom).map((group) => group.map(({ name }) => name).join(', '))).toEqual(groups)
})
