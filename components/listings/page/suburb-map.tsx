'use client'

import { useEffect, useMemo, useRef, useState } from 'react'
import { PinsMap } from '@/components/places/map/pins-map'
import type { ListingLocation } from '@/lib/listings/listing'

const SUBURB_ZOOM = 13

/** A map's code and tiles are heavy, so it is drawn only once it is scrolled to. */
export function SuburbMap({ location: { suburb, coords } }: { location: ListingLocation }) {
  const frame = useRef<HTMLDivElement>(null)
  const [isSeen, setSeen] = useState(false)
  const pins = useMemo(() => [{ point: coords, text: suburb, title: suburb }], [coords, suburb])

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true)
    })
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])

  return (
    <div ref={frame} className="mt-6 h-72 rounded-card bg-sunken print:hidden noscript:hidden">
      {isSeen && (
        <PinsMap
          label={`Map of ${suburb}`}
          centre={coords}
          zoom={SUBURB_ZOOM}
          pins={pins}
          className="h-full"
        />
      )}
    </div>
  )
}
