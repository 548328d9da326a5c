import { block, tray } from '../drawing/blocks'
import { BLACK, GRAPHITE, lighten, RED, RUBBER, STEEL } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { around, rotate, steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc, line, plate, ring, stroke } from '../drawing/svg'
import { knob, meters, stand, type Look } from './parts'

/** A furry windshield, centred on the pen's origin. */
function fur(pen: Pen, radius: number): void {
  const coats = steps(1, 0.25, 5).map((size, coat) => {
    const hairs = around(130).map((angle, hair) => {
      const length = radius * size * (1.05 + 0.09 * Math.sin(hair * hair + coat))
      return line([rotate([length * 0.4, 0], angle), rotate([length, 0], angle + 12 * Math.cos(hair * 7.3))])
    })
    return stroke(hairs.join(''), lighten(GRAPHITE, coat * 0.08), radius / 34, 0.7)
  })
  decal(pen, disc([0, 0], radius * 0.92, GRAPHITE), ...coats)
}

export function shotgunMicrophone(pen: Pen, { body, accent }: Look): void {
  const side = pen.nearSide
  const mount = stand(pen, 76, 62, 5)
    .turned(-side * 18)
    .tilted(12)
  block(mount, [16, 7, 84], GRAPHITE, 3)
  const suspension = (z: number) => {
    block(mount.at(0, 6, z), [10, 14, 6], accent, 2)
    rod(mount, [0, 32, z - 3], [0, 32, z + 3], 17, accent)
  }
  barrel(mount.at(0, 32, -110), [
    { length: 30, radius: 8, colour: RUBBER, ribs: 14 },
    { length: 12, radius: 11, colour: STEEL },
    { length: 36, radius: 11, colour: body },
  ])
  suspension(-32)
  rod(mount, [0, 32, -29], [0, 32, 30], 11, body)
  suspension(32)
  const tip = barrel(mount.at(0, 32, 35), [
    { length: 128, radius: 11, colour: body },
    { length: 4, radius: 11.3, colour: STEEL },
  ])
  const slots = steps(-48, 48, 17).map((x) => `M${x}-4v8`)
  decal(mount.at(side * 10, 35, 102).turned(side * 90), stroke(slots.join(''), STEEL, 2.2, 0.7))
  decal(tip, disc([0, 0], 9.5, RUBBER), ring(6, GRAPHITE, 1), ring(3, GRAPHITE, 1))
}

export function wirelessMicrophones(pen: Pen, { body, accent }: Look): void {
  const gloss = pen.paints.fade(
    [
      [0, '#4a4e57'],
      [0.45, '#1b1d22'],
      [0.46, '#0c0d10'],
      [1, '#16181c'],
    ],
    0.7,
  )
  for (const x of [-pen.nearSide * 50, pen.nearSide * 50]) {
    const transmitter = pen.at(x, 0, -22)
    block(transmitter, [44, 46, 18], body, 7)
    decal(
      transmitter.at(0, 23, 9),
      plate([0, 0], [38, 40], gloss, 5),
      disc([-11, -13], 1.6, '#58b8ff'),
      ring(5, accent, 1.2),
    )
    fur(transmitter.at(0, 58, 0), 17)
  }
  block(pen.at(0, 0, 24), [48, 46, 18], body, 7)
  meters(pen.at(0, 28, 33), 40)
  decal(pen.at(0, 9, 33), ...[-10, 0, 10].map((x) => disc([x, 0], 2.2, x === 0 ? accent : GRAPHITE)))
}

/** A broadcast microphone on a desk stand. */
export function studioMicrophone(pen: Pen, { body, accent }: Look): void {
  const side = pen.nearSide
  post(pen, 52, 9, BLACK)
  post(pen.at(0, 9, 0), 7, 56, STEEL)
  block(pen.at(0, 62, 0), [76, 7, 16], GRAPHITE, 2)
  barrel(pen.at(0, 116, 0).tilted(18).at(0, 0, -66), [
    { length: 86, radius: 30, colour: body },
    { length: 4, radius: 31, colour: accent },
    { length: 66, radius: 31, endRadius: 33, colour: RUBBER },
    { length: 8, radius: 33, endRadius: 28, colour: RUBBER },
    { length: 4, radius: 28, endRadius: 18, colour: RUBBER },
  ])
  block(pen.at(side * 35, 64, 0), [5, 58, 16], GRAPHITE, 2)
  knob(pen.at(side * 37, 114, 0).turned(side * 90), 10, STEEL)
}

function xlrSocket(pen: Pen): void {
  const pins = around(3).map((angle) => disc(rotate([0, 5], angle), 1.5, STEEL))
  decal(pen, disc([0, 0], 13, STEEL), disc([0, 0], 11, RUBBER), ...pins)
}

export function recorder(pen: Pen, { body, accent }: Look): void {
  const side = pen.nearSide
  tray(pen, [170, 58, 110], body, 6)
  for (const z of [-32, 0, 32]) xlrSocket(pen.at(side * 85, 29, z).turned(side * 90))
  decal(
    pen.at(0, 58, 0).tilted(90),
    plate([0, 0], [140, 80], '#ffffff12', 6),
    ...steps(-50, 50, 5).map((x) => plate([x, 24], [16, 9], x > 40 ? RED : RUBBER, 3)),
  )
  const fascia = pen.at(0, 29, 55)
  meters(fascia.at(42, 0, 0), 68)
  for (const x of steps(-66, -12, 3)) {
    for (const y of [-13, 13]) {
      decal(fascia.at(x, y, 0), ring(10, y > 0 ? '#5fe0a0' : accent, 1.5))
      knob(fascia.at(x, y, 0), 8, STEEL)
    }
  }
}
