import { divIcon, marker, type LatLng, type LeafletMouseEvent } from 'leaflet'
import { useEffect, useEffectEvent, useState } from 'react'
import { toLatLng, useMap } from './map-context'
import { MapView } from './map-view'
import { moveByKey, pointAt, type MovablePoint, type PointMapProps } from './move-point'

const PIN = divIcon({
  className: 'rounded-control',
  iconSize: [44, 44],
  iconAnchor: [22, 44],
  html: '<span class="mx-auto mt-1 grid size-8 rotate-45 place-items-center rounded-full rounded-br-none border-2 border-white bg-accent shadow-raised"><span class="size-2.5 rounded-full bg-white"></span></span>',
})

function Marker({ point, onMove }: MovablePoint) {
  const map = useMap()
  const [pin] = useState(() =>
    marker(toLatLng(point), { icon: PIN, draggable: true, autoPan: true, title: 'Pin' }),
  )
  const moveTo = useEffectEvent((position: LatLng) => onMove(pointAt(position.wrap())))
  const step = useEffectEvent((event: KeyboardEvent) => moveByKey({ point, onMove }, event))

  useEffect(() => {
    const onDrop = () => moveTo(pin.getLatLng())
    const onClick = ({ latlng }: LeafletMouseEvent) => moveTo(latlng)
    const element = pin.addTo(map).on('dragend', onDrop).getElement()
    element?.addEventListener('keydown', (event) => step(event))
    map.on('click', onClick)
    return () => {
      map.off('click', onClick)
      pin.off('dragend', onDrop).remove()
    }
  }, [map, pin])

  useEffect(() => {
    pin.setLatLng(toLatLng(point))
    map.panInside(toLatLng(point), { padding: [44, 44], animate: false })
  }, [map, pin, point])

  return null
}

export default function LeafletPointMap({ point, onMove, ...view }: PointMapProps) {
  return (
    <MapView {...view}>
      <Marker point={point} onMove={onMove} />
    </MapView>
  )
}
