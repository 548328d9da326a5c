import { lazy } from 'react'
import { eitherMap } from './either-map'
import type { PinsMapProps } from './pin'

export const PinsMap = eitherMap<PinsMapProps>(
  lazy(() => import('./google-pins-map')),
  lazy(() => import('./leaflet-pins-map')),
)
