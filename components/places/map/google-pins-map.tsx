import { useGoogleMap } from '@react-google-maps/api'
import { useEffect } from 'react'
import type { GoogleChoice } from './either-map'
import { GoogleFrame } from './google-frame'
import { pinElement, type PinsMapProps } from './pin'

function Markers({ pins, onZoom }: Pick<PinsMapProps, 'pins' | 'onZoom'>) {
  const map = useGoogleMap()
  useEffect(() => {
    const markers = pins.map((pin) => {
      const { point, title, onPick } = pin
      const position = { lat: point.lat, lng: point.long }
      const content = pinElement(pin)
      const added = new google.maps.marker.AdvancedMarkerElement({
        map,
        position,
        title,
        content,
        gmpClickable: Boolean(onPick),
      })
      if (onPick) added.addEventListener('gmp-click', onPick)
      return added
    })
    return () => markers.forEach((added) => (added.map = null))
  }, [map, pins])

  useEffect(() => {
    if (!map || !onZoom) return
    const listener = map.addListener('idle', () => {
      const zoom = map.getZoom()
      if (zoom !== undefined) onZoom(zoom)
    })
    return () => listener.remove()
  }, [map, onZoom])
  return null
}

export default function GooglePinsMap({ pins, onZoom, ...frame }: PinsMapProps & GoogleChoice) {
  return (
    <GoogleFrame {...frame}>
      <Markers pins={pins} onZoom={onZoom} />
    </GoogleFrame>
  )
}
