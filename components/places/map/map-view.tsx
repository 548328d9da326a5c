import 'leaflet/dist/leaflet.css'
import clsx from 'clsx'
import { control, map as createMap, type Map as LeafletMap } from 'leaflet'
import { useCallback, useState, type ReactNode } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import { useSettings } from '@/hooks/ui/app-context'
import { OutlineLayer, TileLayer } from './base-layers'
import { MapContext, toLatLng } from './map-context'
import type { MapFrameProps } from './pin'

const ZOOM_LIMITS = { minZoom: 3, maxZoom: 18 }
/** Any closer and the outline alone shows no coast to steer by. */
const CLOSEST_OPENING_ZOOM_WITHOUT_TILES = 11

interface MapViewProps extends MapFrameProps {
  /** Markers and layers, which find the map with `useMap`. */
  children?: ReactNode
}

function TileCredit({ credit }: { credit: string | null }) {
  return (
    <p className="absolute right-0 bottom-0 rounded-tl-md bg-surface/90 px-2 py-0.5 text-xs text-ink-soft">
      {credit ?? (
        <a
          href="https://www.openstreetmap.org/copyright"
          target="_blank"
          rel="noreferrer"
          className="underline"
        >
          © OpenStreetMap contributors
        </a>
      )}
    </p>
  )
}

/** Leaflet needs a browser and is heavy, so whatever uses this is loaded through `eitherMap`. */
export function MapView({ label, centre, zoom, className, children }: MapViewProps) {
  const { mapTiles } = useSettings()
  const [map, setMap] = useState<LeafletMap | null>(null)
  const [opening] = useState({
    center: toLatLng(centre),
    zoom: mapTiles ? zoom : Math.min(zoom, CLOSEST_OPENING_ZOOM_WITHOUT_TILES),
  })

  const mount = useCallback(
    (element: HTMLDivElement) => {
      const created = createMap(element, {
        ...opening,
        ...ZOOM_LIMITS,
        attributionControl: false,
        zoomControl: false,
        // The wheel scrolls the page that the map is in.
        scrollWheelZoom: false,
        // A zoom that is still animating when the map is removed makes Leaflet throw.
        zoomAnimation: false,
      })
      control.scale({ imperial: false }).addTo(created)
      setMap(created)
      return () => void created.remove()
    },
    [opening],
  )

  return (
    <div className={clsx('relative isolate overflow-hidden rounded-card border', className)}>
      <div
        ref={mount}
        role="group"
        aria-label={label}
        className="isolate size-full bg-info-soft! font-sans! -outline-offset-2!"
      />
      {map && (
        <MapContext value={map}>
          <OutlineLayer />
          {mapTiles && <TileLayer url={mapTiles.url} />}
          {children}
        </MapContext>
      )}
      <div className="absolute top-3 right-3 flex flex-col gap-2">
        <IconButton
          icon="add-01"
          label="Zoom in"
          variant="secondary"
          size="sm"
          onClick={() => map?.zoomIn()}
        />
        <IconButton
          icon="minus-sign"
          label="Zoom out"
          variant="secondary"
          size="sm"
          onClick={() => map?.zoomOut()}
        />
      </div>
      {mapTiles && <TileCredit credit={mapTiles.credit} />}
    </div>
  )
}
