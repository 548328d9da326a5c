import { lazy } from 'react'
import { eitherMap } from './either-map'
import type { PointMapProps } from './move-point'

/** Its one pin moves when dragged, to where the map is clicked, and by the arrow keys. */
export const PointMap = eitherMap<PointMapProps>(
  lazy(() => import('./google-point-map')),
  lazy(() => import('./leaflet-point-map')),
)
