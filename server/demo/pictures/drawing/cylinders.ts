import { darken, lighten, lit } from './colour'
import {
  add,
  around,
  cross,
  extent,
  ORIGIN,
  rotate,
  subtract,
  times,
  unit,
  type Point,
  type Vector,
} from './geometry'
import { convexHull } from './outlines'
import type { Stop } from './paints'
import type { Pen } from './pen'
import { outlineOf, polygon, wires } from './surfaces'
import { loop, tag } from './svg'

interface Turning {
  /** Differs from the starting radius for a cone. */
  endRadius?: number
  /** The number of grip ridges around it. */
  ribs?: number
}

export interface Section extends Turning {
  length: number
  radius: number
  colour: string
}

/** From the lit edge to the far one: a softbox highlight, the core shadow, then rim light. */
function roundShading(colour: string): Stop[] {
  return [
    [0, colour],
    [0.1, lighten(colour, 0.14)],
    [0.2, lighten(colour, 0.33)],
    [0.32, lighten(colour, 0.1)],
    [0.52, colour],
    [0.84, darken(colour, 0.36)],
    [0.95, darken(colour, 0.16)],
    [1, lighten(colour, 0.1)],
  ]
}

function spokes(axis: Vector, count: number): Vector[] {
  const first = unit(cross(axis, Math.abs(axis[1]) > 0.9 ? [1, 0, 0] : [0, 1, 0]))
  const second = cross(axis, first)
  return around(count).map((angle) => {
    const [x, y] = rotate([1, 0], angle)
    return add(times(first, x), times(second, y))
  })
}

function shadeAcross(pen: Pen, silhouette: Point[], start: Point, end: Point, colour: string): string {
  const [x, y] = unit([end[1] - start[1], start[0] - end[0], 0])
  const away = x + y > 0 ? 1 : -1
  const { min, max } = extent(silhouette.map((point) => (point[0] * x + point[1] * y) * away))
  const edge = (distance: number): Point => [x * away * distance, y * away * distance]
  return pen.paints.across(edge(min), edge(max), roundShading(colour))
}

export function rod(
  pen: Pen,
  from: Vector,
  to: Vector,
  radius: number,
  colour: string,
  turning: Turning = {},
): void {
  const { endRadius = radius, ribs } = turning
  const axis = unit(subtract(to, from))
  const girth = Math.max(radius, endRadius) * pen.scale
  const rim = spokes(axis, 4 * Math.min(2 + Math.round(Math.sqrt(girth) * 1.7), 16))
  const start = rim.map((spoke) => add(from, times(spoke, radius)))
  const end = rim.map((spoke) => add(to, times(spoke, endRadius)))
  const silhouette = convexHull([...start, ...end].map((point) => pen.project(point)))

  const backwards = times(axis, -1)
  const cap = [
    { centre: to, normal: axis, edge: end },
    { centre: from, normal: backwards, edge: start },
  ].find(({ centre, normal }) => pen.sees(centre, normal))
  // Gradients are slow to paint, so leave a hole where the flat cap will go.
  const hole = cap
    ? outlineOf(
        pen,
        cap.edge.map((point) => add(times(point, 0.94), times(cap.centre, 0.06))),
      )
    : ''
  const fill = shadeAcross(pen, silhouette, pen.project(from), pen.project(to), colour)

  pen.mark(tag('path', { d: loop(silhouette) + hole, fill, 'fill-rule': 'evenodd' }))
  if (ribs && girth > 4) {
    const grooves = spokes(axis, ribs)
      .filter((spoke) => pen.sees(from, spoke))
      .map((spoke) => [add(from, times(spoke, radius)), add(to, times(spoke, endRadius))])
    wires(pen, grooves, darken(colour, 0.8), (radius * 2.2) / ribs, 0.6)
  }
  if (cap) polygon(pen, cap.edge, lit(colour, pen.heading(cap.normal)))
  pen.occupy([...start, ...end].filter((_, index) => index % (girth > 20 ? 4 : 2) === 0))
}

/** A cylinder standing on the pen's origin. */
export function post(pen: Pen, radius: number, height: number, colour: string, turning?: Turning): void {
  rod(pen, ORIGIN, [0, height, 0], radius, colour, turning)
}

/** Stacks sections towards the front, and returns a pen on the last one's face. */
export function barrel(pen: Pen, sections: Section[]): Pen {
  return sections.reduce((base, { length, radius, colour, ...turning }) => {
    rod(base, ORIGIN, [0, 0, length], radius, colour, turning)
    return base.at(0, 0, length)
  }, pen)
}
