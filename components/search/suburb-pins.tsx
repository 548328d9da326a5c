'use client'

import { Fragment, useMemo, useState, type ReactNode } from 'react'
import type { PinsMapProps } from '@/components/places/map/pin'
import { PinsMap } from '@/components/places/map/pins-map'
import { IconButton } from '@/components/ui/icon-button'
import type { Point } from '@/lib/places/distance'
import { gatherPins } from '@/lib/search/gather-pins'
import { countOf } from '@/lib/text/count-of'

interface Suburb {
  name: string
  point: Point
  /** How many listings are there. */
  total: number
  details: ReactNode
}

interface SuburbPinsProps extends Pick<PinsMapProps, 'centre' | 'zoom' | 'className'> {
  suburbs: Suburb[]
}

function pinFor([first, ...nearby]: [Suburb, ...Suburb[]]) {
  const total = nearby.reduce((sum, suburb) => sum + suburb.total, first.total)
  const title = `${countOf(total, 'listing')} in ${nearby.length > 0 ? 'and around ' : ''}${first.name}`
  return { point: first.point, title, text: String(total) }
}

/** Suburbs that are close at the map's zoom share a pin. Picking a pin lists what is there. */
export function SuburbPins({ suburbs, ...map }: SuburbPinsProps) {
  const [zoom, setZoom] = useState(map.zoom)
  const [picked, pick] = useState<Suburb[]>([])
  // New pins would be redrawn, and the one just picked would lose the focus.
  const pins = useMemo(
    () => gatherPins(suburbs, zoom).map((group) => ({ ...pinFor(group), onPick: () => pick(group) })),
    [suburbs, zoom],
  )

  return (
    <div className="relative">
      <PinsMap {...map} label="Map of the results" pins={pins} onZoom={setZoom} />
      <div aria-live="polite">
        {picked.some((suburb) => suburbs.includes(suburb)) && (
          <div className="absolute inset-x-3 bottom-8 flex max-h-2/5 max-w-md items-start gap-2 overflow-y-auto rounded-card border bg-surface p-3 shadow-raised">
            <div className="min-w-0 flex-1 space-y-2 text-sm">
              {picked.map(({ details }, index) => (
                <Fragment key={index}>{details}</Fragment>
              ))}
            </div>
            <IconButton
              icon="cancel-01"
              label="Close"
              size="sm"
              className="sticky top-0"
              onClick={() => pick([])}
            />
          </div>
        )}
      </div>
    </div>
  )
}
