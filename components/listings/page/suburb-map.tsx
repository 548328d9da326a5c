import { useMemo } from 'react'
import { PinsMap } from '@/components/places/map/pins-map'
import type { Point } from '@/lib/places/distance'

const SUBURB_ZOOM = 13

export default function SuburbMap({ suburb, lat, long }: Point & { suburb: string }) {
  const pins = useMemo(() => [{ point: { lat, long }, text: suburb, title: suburb }], [lat, long, suburb])
  return (
    <PinsMap
      label={`Map of ${suburb}`}
      centre={{ lat, long }}
      zoom={SUBURB_ZOOM}
      pins={pins}
      className="h-full"
    />
  )
}
