import { darken, lighten, lit } from './colour'
import { add, cycle, ORIGIN, subtract, times, unit, type Point, type Vector } from './geometry'
import { convexHull, roundCorners, upright } from './outlines'
import type { Pen } from './pen'
import { polygon } from './surfaces'
import { loop, shape } from './svg'

const WIDEST_BEVEL = 2.2

const facetsPerCorner = (radius: number) => Math.min(Math.ceil(radius / 2.5), 7)

function outwardNormal(from: Point, to: Point): Vector {
  return unit([to[1] - from[1], from[0] - to[0], 0])
}

function facet(pen: Pen, corners: Vector[], normal: Vector, colour: string): void {
  if (pen.sees(cycle(corners, 0), normal)) polygon(pen, corners, lit(colour, pen.heading(normal)))
}

/** A convex, anticlockwise outline given depth, centred on z = 0. Rounding also bevels the edge to catch the light. */
export function slab(pen: Pen, corners: Point[], depth: number, colour: string, rounding = 0): void {
  const outline = roundCorners(corners, rounding, facetsPerCorner(rounding * pen.scale))
  const front: Vector = [0, 0, pen.sees(ORIGIN, [0, 0, 1]) ? 1 : -1]
  const bevel = Math.min(rounding / 3, depth / 2, WIDEST_BEVEL)
  const ribs = outline.map((point, index) => {
    const normal = outwardNormal(point, cycle(outline, index + 1))
    const outward = unit(add(normal, outwardNormal(cycle(outline, index - 1), point)))
    const atDepth = (z: number) => add([...point, 0], times(front, z))
    const face = subtract(atDepth(depth / 2), times(outward, bevel))
    return { normal, back: atDepth(-depth / 2), shoulder: atDepth(depth / 2 - bevel), face }
  })
  const edges = ribs.map((rib, index) => ({ rib, next: cycle(ribs, index + 1) }))
  const body = ribs.flatMap((rib) => [rib.back, rib.shoulder, rib.face])

  // An undercoat hides the hairline that antialiasing leaves between neighbouring facets.
  pen.mark(shape(loop(convexHull(body.map((corner) => pen.project(corner)))), colour))
  for (const { rib, next } of edges) {
    facet(pen, [rib.back, next.back, next.shoulder, rib.shoulder], rib.normal, colour)
    if (rounding * pen.scale > 2)
      facet(pen, [rib.shoulder, next.shoulder, next.face, rib.face], add(rib.normal, front), colour)
  }
  const tone = lit(colour, pen.heading(front))
  const sheen = pen.paints.fade(
    [
      [0, lighten(tone, 0.07)],
      [1, darken(tone, 0.14)],
    ],
    0.4,
  )
  polygon(
    pen,
    ribs.map((rib) => rib.face),
    sheen,
  )
  pen.occupy(
    roundCorners(corners, rounding * 0.7, 1).flatMap(([x, y]): Vector[] => [
      [x, y, -depth / 2],
      [x, y, depth / 2],
    ]),
  )
}

/** A box standing on the pen's origin. */
export function block(pen: Pen, [width, height, depth]: Vector, colour: string, rounding = 0): void {
  slab(pen, upright(width, height), depth, colour, rounding)
}

/** Like a block, but rounded as seen from above. */
export function tray(pen: Pen, [width, height, depth]: Vector, colour: string, rounding: number): void {
  block(pen.at(0, height / 2, depth / 2).tilted(90), [width, depth, height], colour, rounding)
}
