import { extent, rotate, steps, type Point, type Vector } from './geometry'
import { convexHull } from './outlines'
import type { Pen } from './pen'
import { loop, shape } from './svg'

const GOLDEN_ANGLE = 137.5
const SAMPLES = 10
/** How far a shadow reaches across and forward for each unit of height. */
const REACH: Point = [0.2, -0.06]
const LIGHT_SIZE = 0.17
/** Knobs and collars add nothing to a shadow, so only this many of the largest solids cast one. */
const MOST_CASTERS = 28

function span(corners: Vector[]): number {
  return Math.hypot(...([0, 1, 2] as const).map((axis) => extent(corners.map((corner) => corner[axis])).size))
}

/**
 * Casts faint shadows from points spread over a large light. They pile up where a thing touches the
 * ground and thin out away from it, as a blur would, at a fraction of the cost. The pen must be unmoved.
 */
export function castShadows(ground: Pen, solids: Vector[][], colour: string, strength: number): string {
  const casters = solids
    .map((corners) => ({ corners, size: span(corners) }))
    .toSorted((a, b) => b.size - a.size)
    .slice(0, MOST_CASTERS)
  const samples = steps(1, SAMPLES, SAMPLES).map((sample) => {
    const [across, forward] = rotate([LIGHT_SIZE * Math.sqrt(sample / SAMPLES), 0], sample * GOLDEN_ANGLE)
    const land = ([x, y, z]: Vector) =>
      ground.project([x + y * (REACH[0] + across), 0, z + y * (REACH[1] + forward)])
    const outlines = casters.map(({ corners }) => loop(convexHull(corners.map(land))))
    return shape(outlines.join(''), colour, strength / SAMPLES)
  })
  return samples.join('')
}
