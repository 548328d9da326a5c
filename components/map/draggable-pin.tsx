import { divIcon, marker, type LatLng, type LeafletMouseEvent } from 'leaflet'
import { useEffect, useEffectEvent, useState } from 'react'
import type { Point } from '@/lib/distance'
import { toLatLng, useMap } from './map-context'

/** About 10 m, and with Shift about 100 m. */
const KEY_STEP_DEGREES = 0.0001
const SHIFT_STEP_DEGREES = 0.001
/** About a metre. */
const DECIMALS = 5

const DIRECTIONS: Record<string, [north: number, east: number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

const PIN = divIcon({
  className: 'rounded-control',
  iconSize: [44, 44],
  iconAnchor: [22, 44],
  html: '<span class="mx-auto mt-1 grid size-8 rotate-45 place-items-center rounded-full rounded-br-none border-2 border-white bg-accent shadow-raised"><span class="size-2.5 rounded-full bg-white"></span></span>',
})

const rounded = (degrees: number) => Number(degrees.toFixed(DECIMALS))

interface DraggablePinProps {
  label: string
  point: Point
  onMove: (point: Point) => void
}

/** It moves when dragged, to where the map is clicked, and by the arrow keys. */
export function DraggablePin({ label, point, onMove }: DraggablePinProps) {
  const map = useMap()
  const [pin] = useState(() =>
    marker(toLatLng(point), { icon: PIN, draggable: true, autoPan: true, title: label }),
  )
  const moveTo = useEffectEvent(({ lat, lng }: Pick<LatLng, 'lat' | 'lng'>) =>
    onMove({ lat: rounded(lat), long: rounded(lng) }),
  )

  useEffect(() => {
    const onDrop = () => moveTo(pin.getLatLng().wrap())
    const onClick = ({ latlng }: LeafletMouseEvent) => moveTo(latlng.wrap())
    function onKey(event: KeyboardEvent) {
      const direction = DIRECTIONS[event.key]
      if (!direction) return
      // Otherwise the page scrolls and the map pans as well.
      event.preventDefault()
      event.stopPropagation()
      const step = event.shiftKey ? SHIFT_STEP_DEGREES : KEY_STEP_DEGREES
      const { lat, lng } = pin.getLatLng()
      moveTo({ lat: lat + direction[0] * step, lng: lng + direction[1] * step })
    }

    pin.addTo(map).on('dragend', onDrop).getElement()?.addEventListener('keydown', onKey)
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
