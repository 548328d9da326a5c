'use client'

import { useMemo, useState, type ReactNode } from 'react'
import type { Pin, PinsMapProps } from '@/components/map/pin'
import { PinsMap } from '@/components/map/pins-map'
import { IconButton } from '@/components/ui/icon-button'

interface SuburbPinsProps extends Pick<PinsMapProps, 'centre' | 'zoom' | 'className'> {
  suburbs: { pin: Pin; details: ReactNode }[]
}

/** Picking a pin lists what is there. */
export function SuburbPins({ suburbs, ...map }: SuburbPinsProps) {
  const [pickedIndex, pick] = useState<number | null>(null)
  const picked = pickedIndex === null ? undefined : suburbs[pickedIndex]
  // New pins would be redrawn, and the one just picked would lose the focus.
  const pins = useMemo(
    () => suburbs.map(({ pin }, index) => ({ ...pin, onPick: () => pick(index) })),
    [suburbs],
  )

  return (
    <div className="relative">
      <PinsMap {...map} label="Map of the results" pins={pins} />
      <div aria-live="polite">
        {picked && (
          <div className="absolute inset-x-3 bottom-8 flex max-h-1/3 max-w-md items-start gap-2 overflow-y-auto rounded-card border bg-surface p-3 shadow-raised">
            {picked.details}
            <IconButton icon="cancel-01" label="Close" size="sm" onClick={() => pick(null)} />
          </div>
        )}
      </div>
    </div>
  )
}
