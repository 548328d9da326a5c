import { extent, type Point, type Vector } from './geometry'
import { convexHull } from './outlines'
import type { Pen } from './pen'
import { ShadeMap } from './shade-map'
import { tag } from './svg'

/** How far each light throws a shadow across and forward for each unit of height. */
const LIGHTS = [
  { across: 0, forward: 0.04, opacity: 0.24 },
  { across: 0.08, forward: -0.02, opacity: 0.14 },
  { across: 0.18, forward: -0.05, opacity: 0.11 },
  { across: 0.3, forward: -0.1, opacity: 0.08 },
]
/** Cells left empty around the shadow for its blur to spread into. */
const MARGIN = 5

/**
 * Shadows pile up where a thing touches the ground and thin out away from it. They are shaded on a coarse
 * grid and stretched, because an SVG blur costs as much as the rest of the picture. The pen must be unmoved.
 */
export function castShadows(ground: Pen, solids: Vector[][], softness: number): string {
  const casts = LIGHTS.map(({ across, forward, opacity }) => {
    const land = ([x, y, z]: Vector) => ground.project([x + y * across, 0, z + y * forward])
    return { opacity, outlines: solids.map((corners) => convexHull(corners.map(land))) }
  })
  const points = casts.flatMap(({ outlines }) => outlines.flat())
  const [wide, deep] = [extent(points.map(([x]) => x)), extent(points.map(([, y]) => y))]
  const [cellWidth, cellHeight] = [softness, softness / 2]
  const [left, top] = [wide.min - MARGIN * cellWidth, deep.min - MARGIN * cellHeight]
  const toCell = ([x, y]: Point): Point => [(x - left) / cellWidth, (y - top) / cellHeight]

  const map = new ShadeMap(
    Math.ceil(wide.size / cellWidth) + MARGIN * 2,
    Math.ceil(deep.size / cellHeight) + MARGIN * 2,
  )
  for (const { outlines, opacity } of casts)
    map.shade(
      outlines.map((outline) => outline.map(toCell)),
      opacity,
    )
  map.soften()
  return tag('image', {
    x: left,
    y: top,
    width: map.columns * cellWidth,
    height: map.rows * cellHeight,
    preserveAspectRatio: 'none',
    href: map.toDataUrl(),
  })
}
