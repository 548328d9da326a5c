import { block } from '../drawing/blocks'
import { BLACK, GRAPHITE, lighten } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import { add, cycle, steps, type Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, wires } from '../drawing/surfaces'
import { plate, stroke } from '../drawing/svg'
import { bloom, WARM_LIGHT } from './lights'
import { knob, stand, type Look } from './parts'

const GELS = ['#ff5fa2', '#ffb347', '#39d0ff', '#9a6bff', '#46e6b0']

/** Stands on the pen's origin. */
export function panelHead(yoke: Pen, { body, accent, seed }: Look): void {
  const arm = (side: number) => block(yoke.at(side * 138, 0, 0), [8, 118, 20], GRAPHITE, 2)
  const side = yoke.nearSide
  arm(-side)
  block(yoke, [280, 9, 20], GRAPHITE, 2)
  block(yoke.at(0, 22, 0), [260, 176, 36], body, 12)
  const face = yoke.at(0, 110, 18)
  const tint = lighten(cycle(GELS, seed), 0.45)
  const diodes = steps(-66, 66, 12).flatMap((y) => steps(-108, 108, 19).map((x) => `M${x} ${y}h.1`))
  decal(
    face,
    plate([0, 0], [246, 162], accent, 7),
    plate(
      [0, 0],
      [238, 154],
      yoke.paints.fade(
        [
          [0, WARM_LIGHT],
          [1, tint],
        ],
        1,
      ),
      5,
    ),
    stroke(diodes.join(''), '#ffffff', 5.5, 0.9),
  )
  arm(side)
  knob(yoke.at(side * 142, 108, 0).turned(side * 90), 13, accent)
  bloom(face, 200)
}

export function ledPanel(pen: Pen, look: Look): void {
  panelHead(stand(pen, 80, 100, 7), look)
}

/** A glowing tube standing on the pen's origin. */
export function lightTube(pen: Pen, height: number, colour: string): void {
  const radius = height / 24
  const [foot, top]: [Vector, Vector] = [
    [0, radius * 3, 0],
    [0, height, 0],
  ]
  for (const halo of steps(2.6, 7, 6)) wires(pen, [[foot, top]], colour, radius * halo, 0.08)
  post(pen, radius * 1.1, radius * 3, BLACK)
  wires(pen, [[add(foot, [0, radius, 0]), top]], lighten(colour, 0.3), radius * 2)
  wires(pen, [[add(foot, [0, radius, 0]), top]], lighten(colour, 0.85), radius * 1.1)
  rod(pen, add(top, [0, -radius, 0]), add(top, [0, radius * 1.2, 0]), radius * 1.1, BLACK)
}

export function ledTubes(pen: Pen, { seed }: Look): void {
  for (const [index, x] of steps(-150, 150, 4).entries()) {
    lightTube(stand(pen.at(x, 0, index % 2 ? 20 : -20), 26, 40, 4), 240, cycle(GELS, seed + index))
  }
}
