import { block, tray } from '../drawing/blocks'
import { BLACK, GRAPHITE, lighten, lit, RED, RUBBER, STEEL } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { add, around, cycle, rotate, steps, type Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, polygon, wires } from '../drawing/surfaces'
import { disc, plate, ring, stroke } from '../drawing/svg'
import { knob, meters, stand, vents, type Look } from './parts'

const WARM_LIGHT = '#fff1cf'
const GELS = ['#ff5fa2', '#ffb347', '#39d0ff', '#9a6bff', '#46e6b0']

function bloom(pen: Pen, radius: number, colour = WARM_LIGHT): void {
  decal(pen, disc([0, 0], radius, pen.paints.glow(colour, 0.6)))
}

/** Stands on the pen's origin, and returns a pen on its accessory mount. */
function lampHead(pen: Pen, { body, accent }: Look): Pen {
  const side = pen.nearSide
  block(pen, [116, 8, 20], GRAPHITE, 3)
  block(pen.at(0, 22, -12), [96, 92, 130], body, 18)
  const flank = pen.at(side * 48, 68, -12).turned(side * 90)
  vents(flank, [96, 44], 8)
  block(pen.at(side * 55, 4, 0), [6, 70, 20], GRAPHITE, 2)
  knob(pen.at(side * 58, 68, 0).turned(side * 90), 13, accent)
  return barrel(pen.at(0, 68, 53), [
    { length: 4, radius: 43, colour: accent },
    { length: 10, radius: 41, colour: GRAPHITE },
  ])
}

export function cobLight(pen: Pen, look: Look): void {
  const mount = lampHead(stand(pen, 90, 105, 7), look)
  const mouth = barrel(mount, [
    { length: 74, radius: 40, endRadius: 76, colour: BLACK },
    { length: 4, radius: 78, colour: GRAPHITE },
  ])
  const facets = around(36).map(
    (angle) => `M${rotate([28, 0], angle).join(' ')}L${rotate([73, 0], angle).join(' ')}`,
  )
  const dish = pen.paints.radial([
    [0.25, '#ffffff'],
    [0.5, '#ffe7b0'],
    [0.85, '#c9b99c'],
    [1, '#8b8780'],
  ])
  decal(
    mouth,
    disc([0, 0], 74, dish),
    stroke(facets.join(''), '#ffffff', 0.8, 0.5),
    ...[40, 52, 63].map((radius) => ring(radius, '#ffffff77', 0.8)),
  )
  bloom(mouth, 130)
}

/** An eight-sided softbox opening from the pen's origin. */
function octabox(pen: Pen, radius: number): void {
  const corner = (angle: number, size: number, depth: number): Vector => [
    ...rotate([size, 0], angle + 22.5),
    depth,
  ]
  const depth = radius * 0.85
  const tiers = [
    { from: 42, to: radius * 0.78, back: 0, front: depth / 2 },
    { from: radius * 0.78, to: radius, back: depth / 2, front: depth },
  ]
  for (const { from, to, back, front } of tiers) {
    for (const angle of pen.farthestFirst(around(8), (angle) => corner(angle + 22.5, 1, 0))) {
      const cloth = [
        corner(angle, from, back),
        corner(angle + 45, from, back),
        corner(angle + 45, to, front),
        corner(angle, to, front),
      ]
      polygon(pen, cloth, lit(BLACK, pen.heading(corner(angle + 22.5, 1, -0.1))))
      wires(pen, [cloth], RUBBER, 0.8)
    }
  }
  const rim = (size: number) => around(8).map((angle) => corner(angle, size, depth))
  polygon(pen, rim(radius), RUBBER)
  polygon(
    pen,
    rim(radius * 0.96),
    pen.paints.radial([
      [0, '#ffffff'],
      [0.55, '#fffaee'],
      [1, '#ecdfc6'],
    ]),
  )
  wires(
    pen,
    rim(radius * 0.96).map((tip) => [tip, [0, 0, depth]]),
    '#c9b48c',
    0.8,
    0.22,
  )
  pen.occupy([...rim(radius), [0, 0, 0]])
  bloom(pen.at(0, 0, depth), radius * 1.45)
}

export function softbox(pen: Pen, look: Look): void {
  octabox(lampHead(stand(pen, 230, 120, 5.5).scaled(0.62), look), 240)
}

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

export function ledPanel(pen: Pen, { body, accent, seed }: Look): void {
  const yoke = stand(pen, 80, 100, 7)
  const arm = (side: number) => block(yoke.at(side * 138, 0, 0), [8, 118, 20], GRAPHITE, 2)
  const side = pen.nearSide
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
      pen.paints.fade(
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
