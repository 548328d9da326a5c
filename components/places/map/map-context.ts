import type { LatLngLiteral, Map as LeafletMap } from 'leaflet'
import { createContext, use } from 'react'
import type { Point } from '@/lib/places/distance'

export const MapContext = createContext<LeafletMap | null>(null)

/** For a layer or a marker, which is rendered once its map exists. */
export function useMap() {
  const map = use(MapContext)
  if (!map) throw new Error('This component must be rendered inside <MapView>.')
  return map
}

export const toLatLng = ({ lat, long }: Point): LatLngLiteral => ({ lat, lng: long })
