import { useGoogleMap } from '@react-google-maps/api'
import { useEffect } from 'react'
import type { GoogleChoice } from './either-map'
import { GoogleFrame } from './google-frame'
import { pinElement, type Pin, type PinsMapProps } from './pin'

function Markers({ pins }: { pins: Pin[] }) {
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
  return null
}

export default function GooglePinsMap({ pins, ...frame }: PinsMapProps & GoogleChoice) {
  return (
    <GoogleFrame {...frame}>
      <Markers pins={pins} />
    </GoogleFrame>
  )
}
