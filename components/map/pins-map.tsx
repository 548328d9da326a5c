import { lazy, Suspense } from 'react'
import { Skeleton } from '@/components/ui/skeleton'
import { useSettings } from '@/hooks/app-context'
import { useIsHydrated } from '@/hooks/shell/use-is-hydrated'
import type { PinsMapProps } from './pin'

const GooglePinsMap = lazy(() => import('./google-pins-map'))
const LeafletPinsMap = lazy(() => import('./leaflet-pins-map'))

/** A map of labelled pins: Google's when a key is set, otherwise Leaflet. Neither is loaded until this is shown. */
export function PinsMap(props: PinsMapProps) {
  const { googleMaps } = useSettings()
  const waiting = <Skeleton className={props.className} />
  if (!useIsHydrated()) return waiting

  const leaflet = <LeafletPinsMap {...props} />
  return (
    <Suspense fallback={waiting}>
      {googleMaps ? <GooglePinsMap {...props} account={googleMaps} fallback={leaflet} /> : leaflet}
    </Suspense>
  )
}
