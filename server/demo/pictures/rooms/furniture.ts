import { block } from '../drawing/blocks'
import { BLACK, darken, lighten, RED, WHITE } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { cycle, steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, pane, wires } from '../drawing/surfaces'
import { disc, plate, shape, stroke, tag } from '../drawing/svg'
import { threeFeet } from '../gear/parts'

export const OAK = '#b98552'
export const UPHOLSTERY = ['#b8623a', '#3f6b5c', '#d1a040', '#4a6488', '#c48b80']
export const HOUSE_KIT = { body: BLACK, accent: RED, seed: 1 }
const LAMPLIGHT = '#ffd699'

/** An armchair has one seat. */
export function sofa(pen: Pen, seats: number, colour: string): void {
  const width = seats * 68
  const side = pen.nearSide
  const arm = (end: number) => block(pen.at(end * (width / 2 + 9), 14, 0), [20, 48, 84], colour, 9)
  for (const x of [-width / 2, width / 2])
    for (const z of [-32, 32]) post(pen.at(x, 0, z), 2, 15, darken(OAK, 0.3), { endRadius: 3 })
  arm(-side)
  block(pen.at(0, 14, 0), [width, 16, 80], darken(colour, 0.12), 3)
  for (let seat = 0; seat < seats; seat++) {
    const place = pen.at(side * (seat * 68 + 34 - width / 2), 0, 0)
    block(place.at(0, 38, -30), [67, 50, 20], colour, 11)
    block(place.at(0, 29, 10), [67, 17, 64], colour, 7)
  }
  block(pen.at(width / 2 - 30, 45, -10).rolled(8), [38, 36, 10], '#efe3cc', 9)
  arm(side)
}

export function stool(pen: Pen, height = 68): void {
  for (const [x, , z] of threeFeet(pen, 22)) rod(pen, [x, 0, z], [x / 2, height, z / 2], 1.8, OAK)
  post(pen.at(0, height, 0), 18, 4, OAK)
}

export function roundTable(pen: Pen, radius: number, height: number, colour: string): Pen {
  post(pen, radius * 0.42, height, darken(colour, 0.25), { endRadius: radius * 0.3, ribs: 36 })
  post(pen.at(0, height, 0), radius, 4, colour)
  return pen.at(0, height + 4, 0)
}

export function plant(pen: Pen, pot: string): void {
  const leaves = [-58, 52, -36, 33, -14, 12, -72, 68, -24, 22, 0].map((lean, index) => {
    const stem = 78 - Math.abs(lean) * 0.75 - (index > 7 ? 42 : 0)
    const green = cycle(['#2f5d43', '#437a52', '#5f9461'], index)
    const leaf = tag(
      'g',
      { transform: `translate(0 ${-stem}) rotate(${lean * 0.3})` },
      shape('M0 0C-20-12-16-44 0-60C16-44 20-12 0 0Z', green),
      shape('M0 0C-20-12-16-44 0-60Z', '#ffffff', 0.1),
    )
    return tag('g', { transform: `rotate(${lean * 0.6})` }, stroke(`M0 0V${-stem}`, '#3d6444', 1.6), leaf)
  })
  post(pen, 15, 38, pot, { endRadius: 21 })
  decal(pen.at(0, 39, 0), ...leaves)
}

/** Hangs with its rim at the pen's origin. */
export function pendant(pen: Pen, colour: string): void {
  wires(
    pen,
    [
      [
        [0, 20, 0],
        [0, 400, 0],
      ],
    ],
    BLACK,
    0.9,
  )
  const dome = pen.paints.fade(
    [
      [0, lighten(colour, 0.25)],
      [1, darken(colour, 0.2)],
    ],
    0.8,
  )
  decal(
    pen,
    disc([0, 8], 70, pen.paints.glow(LAMPLIGHT, 0.55)),
    disc([0, 1], 7, '#fff8e4'),
    shape('M-26 0a26 24 0 0 1 52 0Z', dome),
  )
}

export function artwork(pen: Pen, colour: string): void {
  pane(pen.at(2, -3, 0), [96, 122], '#000000', 0.12)
  pane(pen, [94, 120], OAK)
  decal(
    pen.at(0, 60, 0),
    plate([0, 0], [86, 112], '#f6f0e4'),
    disc([12, -22], 17, '#e2a24a'),
    shape('M-32 44V8a22 22 0 0 1 44 0V44Z', colour),
    shape('M-4 44a18 22 0 0 1 36 0Z', '#2f4a44'),
  )
}

/** A stage light at the pen's origin, and its beam through the haze to the floor `drop` below. */
export function spotlight(pen: Pen, drop: number, throwAcross: number, colour: string): void {
  const beam = pen.paints.fade([
    [0, colour, 0.3],
    [1, colour, 0.03],
  ])
  const cones = steps(60, 100, 3).map((spread) =>
    shape(`M-7 0L${throwAcross - spread} ${drop}H${throwAcross + spread}L7 0Z`, beam),
  )
  decal(pen, ...cones)
  decal(pen.at(throwAcross, -drop, 0).tilted(90), disc([0, 0], 170, pen.paints.glow(colour, 0.8)))
  barrel(pen.at(0, 22, -10).tilted(-62), [{ length: 26, radius: 10, endRadius: 13, colour: BLACK }])
  decal(pen, disc([0, 0], 30, pen.paints.glow(colour, 0.9)), disc([0, 0], 7, WHITE))
}
