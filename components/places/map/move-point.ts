import type { Point } from '@/lib/places/distance'
import type { MapFrameProps } from './pin'

export interface MovablePoint {
  point: Point
  onMove: (point: Point) => void
}

export type PointMapProps = MapFrameProps & MovablePoint

/** About 10 m, and with Shift about 100 m. */
const KEY_STEP_DEGREES = 0.0001
const SHIFT_STEP_DEGREES = 0.001
/** About a metre. */
const DECIMALS = 5

const DIRECTIONS: Record<string, [north: number, east: number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

const rounded = (degrees: number) => Number(degrees.toFixed(DECIMALS))

export const pointAt = ({ lat, lng }: { lat: number; lng: number }): Point => ({
  lat: rounded(lat),
  long: rounded(lng),
})

export function moveByKey({ point, onMove }: MovablePoint, event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key]
  if (!direction) return
  // Otherwise the page scrolls and the map pans as well.
  event.preventDefault()
  event.stopPropagation()
  const step = event.shiftKey ? SHIFT_STEP_DEGREES : KEY_STEP_DEGREES
  onMove(pointAt({ lat: point.lat + direction[0] * step, lng: point.long + direction[1] * step }))
}
