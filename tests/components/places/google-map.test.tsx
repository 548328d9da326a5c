import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { PinsMap } from '@/components/places/map/pins-map'
import { PointMap } from '@/components/places/map/point-map'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { renderApp } from '../../support/render-app'

const loader = vi.hoisted(() => vi.fn())
const googleMap = vi.hoisted(() => ({
  getDiv: () => document.body,
  addListener: vi.fn(() => ({ remove() {} })),
}))

vi.mock('@react-google-maps/api', () => ({
  useJsApiLoader: loader,
  useGoogleMap: () => googleMap,
  GoogleMap: ({ children }) => children,
}))
vi.mock('@/components/places/map/leaflet-pins-map', () => ({ default: () => 'Leaflet' }))

const pin = { point: { lat: -37.8, long: 144.9 }, text: '<b>3</b>', title: 'Three listings', onPick: vi.fn() }
const withKey = { settings: { googleMaps: { key: 'maps-key', mapId: 'map-id' } } }
const map = <PinsMap label="Map" centre={pin.point} zoom={10} pins={[pin]} className="h-10" />

function loadGoogle() {
  const markers = []
  class AdvancedMarkerElement extends EventTarget {
    addListener = vi.fn()
    constructor(options) {
      super()
      markers.push(Object.assign(this, options))
    }
  }
  vi.stubGlobal('google', { maps: { marker: { AdvancedMarkerElement } } })
  loader.mockReturnValue({ isLoaded: true })
  return markers
}

it("draws pins as text on Google's map for Australia when a key is set", async () => {
  const markers = loadGoogle()
  renderApp(map, withKey)

  await waitFor(() => expect(markers).toHaveLength(1))
  expect(loader).toHaveBeenCalledWith({
    googleMapsApiKey: 'maps-key',
    region: 'AU',
    language: 'en',
    libraries: ['places', 'marker'],
  })
  expect(markers[0]).toMatchObject({
    position: { lat: -37.8, lng: 144.9 },
    content: { textContent: '<b>3</b>' },
  })
  markers[0].dispatchEvent(new Event('gmp-click'))
  expect(pin.onPick).toHaveBeenCalledOnce()
})

it("moves a studio's pin on Google's map by dragging, clicking and the arrow keys", async () => {
  const markers = loadGoogle()
  const onMove = vi.fn()
  const at = (lat, lng) => ({ latLng: { toJSON: () => ({ lat, lng }) } })
  renderApp(<PointMap {...map.props} point={pin.point} onMove={onMove} />, withKey)
  await waitFor(() => expect(markers).toHaveLength(1))

  markers[0].addListener.mock.lastCall[1](at(-37.8123456, 144.91))
  googleMap.addListener.mock.lastCall[1](at(-37.7, 144.92))
  fireEvent.keyDown(document.body, { key: 'ArrowUp' })
  expect(onMove.mock.calls.flat()).toEqual([
    { lat: -37.81235, long: 144.91 },
    { lat: -37.7, long: 144.92 },
    { lat: -37.7999, long: 144.9 },
  ])
})

it.each([
  ['there is no key', {}],
  ["Google's script fails", withKey],
])('uses Leaflet when %s', async (_, options) => {
  loader.mockReturnValue({ loadError: new Error('blocked') })
  renderApp(map, options)
  expect(await screen.findByText('Leaflet')).toBeInTheDocument()
})

it("uses Leaflet when Google's markers throw", async () => {
  expectConsoleError(/The map is dead/)
  loadGoogle()
  google.maps.marker.AdvancedMarkerElement = function () {
    throw new Error('The map is dead')
  }
  renderApp(map, withKey)
  expect(await screen.findByText('Leaflet')).toBeInTheDocument()
})

// Last, because a refusal holds until the page is loaded again.
it('uses Leaflet once Google refuses the key, for later maps too', async () => {
  const markers = loadGoogle()
  const { unmount } = renderApp(map, withKey)
  await waitFor(() => expect(markers).toHaveLength(1))

  act(() => window.gm_authFailure())
  expect(await screen.findByText('Leaflet')).toBeInTheDocument()

  unmount()
  renderApp(map, withKey)
  expect(await screen.findByText('Leaflet')).toBeInTheDocument()
  expect(markers).toHaveLength(1)
})
