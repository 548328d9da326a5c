'use client'

import { usePathname, useSearchParams } from 'next/navigation'
import { useEffect, useState } from 'react'
import { useDelayedLoading } from '@/hooks/ui/use-delayed-loading'
import { addressOf, watchDepartures } from './watch-departures'

/** Also how long the bar takes to creep across, in tailwind.config.ts. */
const GIVES_UP_AFTER_MS = 5000

export function NavigationProgress() {
  const address = addressOf({ pathname: usePathname(), search: useSearchParams().toString() })
  const [isLeaving, setLeaving] = useState(false)
  const isShown = useDelayedLoading(isLeaving)

  useEffect(() => {
    let giveUp: number | undefined
    const stopWatching = watchDepartures(address, (isElsewhere) => {
      setLeaving(isElsewhere)
      clearTimeout(giveUp)
      giveUp = window.setTimeout(() => setLeaving(false), GIVES_UP_AFTER_MS)
    })
    return () => {
      clearTimeout(giveUp)
      stopWatching()
      setLeaving(false)
    }
  }, [address])

  if (!isShown) return null
  return (
    <div
      role="progressbar"
      aria-label="Loading the page"
      className="fixed inset-x-0 top-0 z-alert h-1 origin-left animate-creep bg-accent ring-1 ring-white"
    />
  )
}
