import { block } from '../drawing/blocks'
import { AMBER, BLACK, GRAPHITE, RED, RUBBER, STEEL } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { around, cycle, rotate, steps, type Point, type Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc, loop, plate, ring, shape, stroke, tag } from '../drawing/svg'

/** What sets one item apart from another of the same subject. */
export interface Look {
  body: string
  accent: string
  seed: number
}

const COATINGS = [
  ['#2fb8a6', '#7d4fd1'],
  ['#4f86e8', '#d9569c'],
  ['#e0973d', '#2ea583'],
] as const

/** A coated front element, with the iris behind it and the key light reflected in it. */
export function glass(pen: Pen, radius: number, seed: number): void {
  const [coating, flare] = cycle(COATINGS, seed)
  const { paints } = pen
  decal(
    pen.scaled(radius / 100),
    disc([0, 0], 100, '#0b0c0e'),
    ...[98, 90, 84].map((size) => ring(size, '#34373e', 1.4)),
    disc(
      [0, 0],
      78,
      paints.radial([
        [0, '#04050a'],
        [0.6, '#0b1422'],
        [0.92, '#16283a'],
        [1, '#05070b'],
      ]),
    ),
    disc([20, 26], 50, paints.glow(coating, 0.95)),
    disc([-22, -22], 50, paints.glow(flare, 0.7)),
    ...[60, 44].map((size) => ring(size, '#ffffff1c', 1.6)),
    shape(loop(around(9).map((angle) => rotate([25, 0], angle))), '#020306', 0.85),
    shape(
      'M-66-24A70 70 0 0 1-20-67L-13-43A45 45 0 0 0-42-15Z',
      paints.fade(
        [
          [0, '#ffffff', 0.85],
          [1, '#ffffff', 0.12],
        ],
        1,
      ),
    ),
    stroke('M66 22A70 70 0 0 1 26 65', coating, 3, 0.9),
    disc([17, 16], 5, '#ffffff', 0.75),
    disc([29, 28], 2.5, '#ffffff', 0.5),
  )
}

export function dial(pen: Pen, radius: number, height: number, colour = GRAPHITE): void {
  post(pen, radius, height, colour, { ribs: 30 })
  decal(
    pen.at(0, height, 0).tilted(90),
    ring(radius * 0.72, '#ffffff55', 0.5),
    disc([0, 0], radius * 0.3, RUBBER),
  )
}

export function knob(pen: Pen, radius: number, colour = GRAPHITE): void {
  const face = barrel(pen, [{ length: radius, radius, colour, ribs: 20 }])
  decal(
    face,
    ring(radius * 0.85, '#ffffff44', radius / 12),
    plate([0, -radius / 2], [radius / 6, radius / 2], '#ffffff'),
  )
}

export function vents(pen: Pen, [width, height]: Point, count: number): void {
  const slots = steps(-height / 2, height / 2, count).map((y) => `M${-width / 2} ${y}h${width}`)
  decal(pen, stroke(slots.join(''), '#08090b', height / count / 2, 0.85))
}

/** A small display showing two level meters. */
export function meters(pen: Pen, width: number): void {
  const bar = (y: number, count: number) =>
    steps(0, count - 1, count).map((index) =>
      plate([index * 8 - 36, y], [5.5, 12], index > 6 ? AMBER : '#5fe0a0', 1),
    )
  decal(
    pen.scaled(width / 100),
    plate([0, 0], [100, 58], '#070b10', 6),
    ...bar(-3, 10),
    ...bar(14, 7),
    disc([-35, -18], 4, RED),
    plate([30, -18], [16, 6], '#cfe6ee', 1),
  )
}

const SKIES = [
  ['#35507f', '#f2a07b', '#ffe2a8'],
  ['#2c8fb5', '#a5dbe0', '#fdf3d4'],
  ['#4a3474', '#e56b78', '#ffc98a'],
] as const

/** A 16:9 display of ranges at sunset, under a camera's frame guides. */
export function liveView(pen: Pen, width: number, seed: number): void {
  const [zenith, haze, horizon] = cycle(SKIES, seed)
  decal(
    pen.scaled(width / 160),
    plate(
      [0, 0],
      [160, 90],
      pen.paints.fade([
        [0, zenith],
        [0.45, haze],
        [0.7, horizon],
      ]),
    ),
    disc([26, 2], 10, '#fff8e2'),
    shape('M-80 12Q-58-12-36 2T6 8T48 12T80 4V45H-80Z', zenith, 0.5),
    shape('M-80 24Q-50 10-20 24T36 22T80 24V45H-80Z', zenith, 0.8),
    shape('M-80 30Q-40 42 0 36T80 34V45H-80Z', '#141b2c'),
    stroke('M-72-28v-10h12M72-28v-10h-12M-72 28v10h12M72 28v10h-12M-4 0h8M0-4v8', '#ffffff', 0.8, 0.9),
    disc([63, -30], 2.6, RED),
    tag('path', { d: 'M-80-45H-10L-52 45H-80Z', fill: '#ffffff14' }),
  )
}

/** The feet of three legs, in the order to draw them. */
export function threeFeet(pen: Pen, spread: number): Vector[] {
  const feet = around(3).map((angle): Vector => {
    const [x, z] = rotate([0, -spread], angle)
    return [x, 0, z]
  })
  return pen.farthestFirst(feet, (foot) => foot)
}

/** A three-legged stand. Returns a pen at its top. */
export function stand(pen: Pen, height: number, spread: number, thickness: number, colour = BLACK): Pen {
  const hub = spread * 0.55
  for (const [x, , z] of threeFeet(pen, spread)) {
    rod(pen, [x / 2, hub / 2, z / 2], [0, hub * 0.4, 0], thickness * 0.4, colour)
    rod(pen, [x, thickness / 2, z], [0, hub, 0], thickness * 0.75, colour)
  }
  post(pen.at(0, hub * 0.35, 0), thickness, height - hub * 0.35, colour)
  for (const collar of [hub - thickness, height - thickness * 3])
    post(pen.at(0, collar, 0), thickness * 1.6, thickness * 3, GRAPHITE)
  return pen.at(0, height, 0)
}

export function shoe(pen: Pen): void {
  block(pen, [20, 3, 18], STEEL)
  block(pen.at(0, 2, 0), [13, 1.2, 18], RUBBER)
}
