import { useGoogleMap } from '@react-google-maps/api'
import { useEffect, useEffectEvent } from 'react'
import type { GoogleChoice } from './either-map'
import { GoogleFrame } from './google-frame'
import { moveByKey, pointAt, type MovablePoint, type PointMapProps } from './move-point'

function Marker({ point, onMove }: MovablePoint) {
  const map = useGoogleMap()
  const moveTo = useEffectEvent(({ latLng }: google.maps.MapMouseEvent) => {
    if (latLng) onMove(pointAt(latLng.toJSON()))
  })
  const step = useEffectEvent((event: KeyboardEvent) => moveByKey({ point, onMove }, event))

  useEffect(() => {
    if (!map) return
    const area = map.getDiv()
    const onKey = (event: KeyboardEvent) => step(event)
    const clicks = map.addListener('click', (event: google.maps.MapMouseEvent) => moveTo(event))
    area.addEventListener('keydown', onKey, { capture: true })
    return () => {
      clicks.remove()
      area.removeEventListener('keydown', onKey, { capture: true })
    }
  }, [map])

  useEffect(() => {
    const position = { lat: point.lat, lng: point.long }
    const pin = new google.maps.marker.AdvancedMarkerElement({
      map,
      position,
      title: 'Pin',
      gmpDraggable: true,
    })
    pin.addListener('dragend', (event: google.maps.MapMouseEvent) => moveTo(event))
    return () => void (pin.map = null)
  }, [map, point.lat, point.long])

  return null
}

export default function GooglePointMap({ point, onMove, ...frame }: PointMapProps & GoogleChoice) {
  return (
    <GoogleFrame {...frame}>
      <Marker point={point} onMove={onMove} />
    </GoogleFrame>
  )
}
