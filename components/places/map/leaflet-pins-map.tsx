import { divIcon, marker } from 'leaflet'
import { useEffect } from 'react'
import { toLatLng, useMap } from './map-context'
import { MapView } from './map-view'
import { pinElement, type Pin, type PinsMapProps } from './pin'

function markerOf(pin: Pin) {
  const { point, title, onPick } = pin
  const icon = divIcon({ html: pinElement(pin), className: '*:-translate-1/2', iconSize: undefined })
  const isButton = onPick !== undefined
  return marker(toLatLng(point), {
    icon,
    title,
    interactive: isButton,
    keyboard: isButton,
    riseOnHover: true,
  })
    .on('click', () => onPick?.())
    .on('keydown', ({ originalEvent }) => originalEvent.key === 'Enter' && onPick?.())
}

function Markers({ pins, onZoom }: Pick<PinsMapProps, 'pins' | 'onZoom'>) {
  const map = useMap()
  useEffect(() => {
    const markers = pins.map((pin) => markerOf(pin).addTo(map))
    return () => markers.forEach((added) => added.remove())
  }, [map, pins])

  useEffect(() => {
    const report = () => onZoom?.(map.getZoom())
    report()
    map.on('zoomend', report)
    return () => void map.off('zoomend', report)
  }, [map, onZoom])
  return null
}

export default function LeafletPinsMap({ pins, onZoom, ...view }: PinsMapProps) {
  return (
    <MapView {...view}>
      <Markers pins={pins} onZoom={onZoom} />
    </MapView>
  )
}
