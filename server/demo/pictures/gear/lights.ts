import { block } from '../drawing/blocks'
import { BLACK, GRAPHITE, lit, RUBBER } from '../drawing/colour'
import { barrel } from '../drawing/cylinders'
import { around, rotate, type Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, polygon, wires } from '../drawing/surfaces'
import { disc, ring, stroke } from '../drawing/svg'
import { knob, stand, vents, type Look } from './parts'

export const WARM_LIGHT = '#fff1cf'

export function bloom(pen: Pen, radius: number, colour = WARM_LIGHT): void {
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
