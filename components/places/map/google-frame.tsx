import { GoogleMap, useJsApiLoader, type Libraries } from '@react-google-maps/api'
import clsx from 'clsx'
import { useState, type ReactNode } from 'react'
import type { GoogleChoice } from './either-map'
import type { MapFrameProps } from './pin'
import { useIsKeyRefused } from './use-is-key-refused'

const LIBRARIES: Libraries = ['places', 'marker']

/** Its children add markers through `useGoogleMap`, by hand: the library wraps only the deprecated kind. */
export function GoogleFrame({
  account,
  fallback,
  label,
  centre,
  zoom,
  className,
  children,
}: MapFrameProps & GoogleChoice & { children: ReactNode }) {
  const isKeyRefused = useIsKeyRefused()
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
  if (loadError || isKeyRefused) return fallback

  return (
    <div
      role="group"
      aria-label={label}
      className={clsx('overflow-hidden rounded-card border bg-sunken', className)}
    >
      {isLoaded && (
        <GoogleMap mapContainerClassName="size-full" options={options}>
          {children}
        </GoogleMap>
      )}
    </div>
  )
}
