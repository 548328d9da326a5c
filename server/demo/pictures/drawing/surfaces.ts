import { ORIGIN, type Point, type Vector } from './geometry'
import { upright } from './outlines'
import type { Pen } from './pen'
import { line, loop, shape, stroke, tag } from './svg'

export const outlineOf = (pen: Pen, corners: Vector[]) => loop(corners.map((corner) => pen.project(corner)))

export function polygon(pen: Pen, corners: Vector[], fill: string, opacity = 1): void {
  pen.mark(shape(outlineOf(pen, corners), fill, opacity))
}

/** A flat rectangle standing on the pen's origin. */
export function pane(pen: Pen, [width, height]: Point, fill: string, opacity = 1): void {
  polygon(
    pen,
    upright(width, height).map(([x, y]) => [x, y, 0]),
    fill,
    opacity,
  )
}

/** Thin lines, such as seams and cables, which cast no shadow. */
export function wires(pen: Pen, runs: Vector[][], colour: string, width: number, opacity = 1): void {
  const d = runs.map((run) => line(run.map((point) => pen.project(point)))).join('')
  pen.mark(stroke(d, colour, width, opacity))
}

/** Lays flat SVG, with y running down as usual, on the plane that the pen faces out of. */
export function decal(pen: Pen, ...svg: string[]): void {
  if (!pen.sees(ORIGIN, [0, 0, 1])) return
  const [x, y] = pen.project(ORIGIN)
  const [rightX, rightY] = pen.project([1, 0, 0])
  const [downX, downY] = pen.project([0, -1, 0])
  const matrix = [rightX - x, rightY - y, downX - x, downY - y, x, y]
  pen.mark(tag('g', { transform: `matrix(${matrix.join(' ')})` }, ...svg))
}
