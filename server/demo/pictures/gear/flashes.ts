import { block, tray } from '../drawing/blocks'
import { BLACK, GRAPHITE, RED, RUBBER, STEEL } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc, plate, ring, stroke } from '../drawing/svg'
import { bloom } from './lights'
import { knob, meters, stand, type Look } from './parts'

export function strobe(pen: Pen, { body, accent }: Look): void {
  const top = stand(pen, 70, 85, 6)
  block(top, [24, 30, 30], GRAPHITE, 6)
  knob(top.at(top.nearSide * 12, 14, 0).turned(top.nearSide * 90), 10)
  const face = barrel(top.at(0, 74, -85), [
    { length: 14, radius: 44, endRadius: 50, colour: RUBBER },
    { length: 26, radius: 50, colour: body, ribs: 40 },
    { length: 100, radius: 50, colour: body },
    { length: 3, radius: 50.5, colour: accent },
    { length: 24, radius: 51, colour: GRAPHITE },
  ])
  meters(
    top
      .at(0, 74, 0)
      .turned(top.nearSide * 90)
      .at(0, 0, 50),
    44,
  )
  decal(
    face,
    disc(
      [0, 0],
      47,
      pen.paints.radial([
        [0, '#ffffff'],
        [1, '#e6dcc8'],
      ]),
    ),
    ring(27, '#ffffff', 7),
    disc([0, 0], 10, '#ffe29a'),
  )
  bloom(face, 95)
}

function speedlight(pen: Pen, body: string): void {
  tray(pen, [64, 5, 76], RUBBER, 22)
  post(pen.at(0, 5, 0), 17, 12, GRAPHITE, { ribs: 30 })
  block(pen.at(0, 17, 0), [66, 88, 46], body, 10)
  decal(
    pen.at(0, 52, 23),
    plate(
      [0, 0],
      [46, 34],
      pen.paints.fade(
        [
          [0, RED],
          [1, '#4a0d12'],
        ],
        1,
      ),
      7,
    ),
    plate([-8, -11], [22, 2.5], '#ffffff66', 1),
    disc([0, -32], 3, RUBBER),
  )
  rod(pen, [-33, 116, 0], [33, 116, 0], 21, GRAPHITE)
  const head = pen.at(0, 118, 0).tilted(14).at(0, -18, 30)
  block(head, [76, 50, 92], body, 11)
  const face = head.at(0, 25, 46)
  const fresnel = steps(-28, 28, 15).map((x) => `M${x}-16v32`)
  decal(
    face,
    plate(
      [0, 0],
      [66, 38],
      pen.paints.radial([
        [0, '#ffffff'],
        [1, '#dfe3e6'],
      ]),
      6,
    ),
    stroke(fresnel.join(''), STEEL, 0.6, 0.7),
  )
  bloom(face, 70)
}

export function flash(pen: Pen, { body }: Look): void {
  const side = pen.nearSide
  speedlight(pen, body)
  const trigger = pen.at(side * 92, 0, 20).turned(side * 25)
  block(trigger, [58, 52, 34], BLACK, 8)
  meters(trigger.at(0, 33, 17), 44)
  knob(trigger.at(14, 11, 17), 6, STEEL)
}
