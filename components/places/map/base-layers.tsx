import { useQuery } from '@tanstack/react-query'
import { geoJSON, tileLayer } from 'leaflet'
import { useEffect } from 'react'
import { fetchOutline } from '@/lib/places/fetch-outline'
import { useMap } from './map-context'

const OUTLINE_PANE = 'outline'
/** Leaflet puts tiles at 200. */
const UNDER_THE_TILES = '150'

/** What shows where there are no tiles. */
export function OutlineLayer() {
  const map = useMap()
  const { data: outline } = useQuery({
    queryKey: ['map-outline'],
    queryFn: fetchOutline,
    staleTime: Infinity,
  })

  useEffect(() => {
    if (!outline) return
    const pane = map.getPane(OUTLINE_PANE) ?? map.createPane(OUTLINE_PANE)
    pane.style.zIndex = UNDER_THE_TILES
    const draw = (shapes: GeoJSON.GeoJsonObject, className: string) =>
      geoJSON(shapes, {
        pane: OUTLINE_PANE,
        interactive: false,
        style: { className, weight: 1, fillOpacity: 1 },
      })
    const layers = [
      draw(outline.land, 'fill-sunken stroke-line-strong'),
      draw(outline.borders, 'stroke-line-strong'),
    ]
    layers.forEach((layer) => layer.addTo(map))
    return () => layers.forEach((layer) => layer.remove())
  }, [map, outline])

  return null
}

export function TileLayer({ url }: { url: string }) {
  const map = useMap()
  useEffect(() => {
    const tiles = tileLayer(url).addTo(map)
    return () => void tiles.remove()
  }, [map, url])

  return null
}
