import { GoogleMap, useGoogleMap, useJsApiLoader, type Libraries } from '@react-google-maps/api'
import clsx from 'clsx'
import { useEffect, useState, type ReactNode } from 'react'
import type { PublicSettings } from '@/lib/public-settings'
import { pinElement, type Pin, type PinsMapProps } from './pin'

const LIBRARIES: Libraries = ['places', 'marker']

/** The library wraps only the deprecated marker, so these are made by hand. */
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

interface Props extends PinsMapProps {
  account: NonNullable<PublicSettings['googleMaps']>
  /** Shown when Google's script cannot be loaded. */
  fallback: ReactNode
}

export default function GooglePinsMap({ account, fallback, label, centre, zoom, pins, className }: Props) {
  const { isLoaded, loadError } = useJsApiLoader({
    googleMapsApiKey: account.key,
    region: 'AU',
    language: 'en',
    libraries: LIBRARIES,
  })
  const [options] = useState({
    mapId: account.mapId,
    center: { lat: centre.lat, lng: centre.long },
    zoom,
    streetViewControl: false,
  })
  if (loadError) return fallback

  return (
    <div
      role="group"
      aria-label={label}
      className={clsx('overflow-hidden rounded-card border bg-sunken', className)}
    >
      {isLoaded && (
        <GoogleMap mapContainerClassName="size-full" options={options}>
          <Markers pins={pins} />
        </GoogleMap>
      )}
    </div>
  )
}
