import { block, tray } from '../drawing/blocks'
import { BLACK, GRAPHITE, RUBBER, STEEL } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import type { Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { mirrorless } from './cameras'
import { knob, meters, stand, threeFeet, type Look } from './parts'

/** A fluid head with its pan bar and plate. */
function videoHead(pen: Pen, accent: string): void {
  const side = pen.nearSide
  rod(pen, [side * 26, 44, -14], [side * 40, 22, -100], 4, STEEL)
  rod(pen, [side * 40, 22, -100], [side * 49, 8, -156], 7, RUBBER)
  post(pen, 32, 10, BLACK)
  post(pen.at(0, 10, 0), 29, 4, accent)
  block(pen.at(0, 14, 0), [50, 44, 52], BLACK, 10)
  knob(pen.at(side * 25, 36, 0).turned(side * 90), 15)
  knob(pen.at(0, 30, 26), 7, accent)
  block(pen.at(0, 58, 0), [54, 9, 80], GRAPHITE, 3)
  block(pen.at(0, 67, 0), [36, 4, 96], STEEL, 1)
}

export function tripod(pen: Pen, { body, accent }: Look): void {
  const height = 210
  for (const [x, , z] of threeFeet(pen, 150)) {
    const down = (share: number): Vector => [
      x * (0.15 + share * 0.85),
      height * (1 - share),
      z * (0.15 + share * 0.85),
    ]
    rod(pen, [0, 70, 0], down(0.68), 2.5, GRAPHITE)
    rod(pen, down(0.99), down(0.93), 8, RUBBER)
    rod(pen, down(0.93), down(0.68), 5.5, body)
    rod(pen, down(0.7), down(0.63), 10, GRAPHITE, { ribs: 16 })
    rod(pen, down(0.63), down(0.38), 7.5, body)
    rod(pen, down(0.4), down(0.38), 11.5, accent)
    rod(pen, down(0.38), down(0.31), 11.5, GRAPHITE, { ribs: 16 })
    rod(pen, down(0.31), down(0), 9.5, body)
  }
  post(pen.at(0, height - 12, 0), 30, 16, GRAPHITE, { endRadius: 38 })
  videoHead(pen.at(0, height + 4, 0), accent)
}

export function gimbal(pen: Pen, look: Look): void {
  const side = pen.nearSide
  const grip = stand(pen, 46, 80, 7)
  post(grip, 16, 62, RUBBER)
  block(grip.at(0, 60, 0), [42, 46, 42], BLACK, 9)
  meters(grip.at(0, 90, 21), 30)
  knob(grip.at(0, 71, 21), 5, look.accent)
  const pan = grip.at(0, 106, 0)
  post(pan, 21, 4, look.accent)
  post(pan.at(0, 4, 0), 22, 18, GRAPHITE)
  rod(pan, [0, 24, -10], [0, 66, -74], 8, BLACK)
  rod(pan, [0, 72, -88], [0, 72, -62], 21, GRAPHITE)
  rod(pan, [0, 72, -62], [side * 68, 80, -40], 7, BLACK)
  block(pan.at(0, 42, 0), [140, 8, 40], GRAPHITE, 2)
  mirrorless(pan.at(-side * 6, 50, -4).scaled(0.85), { ...look, seed: 1 })
  rod(pan, [side * 68, 80, -40], [side * 72, 84, 0], 7, BLACK)
  block(pan.at(side * 68, 42, 0), [9, 44, 20], BLACK, 2)
  rod(pan, [side * 64, 86, 0], [side * 82, 86, 0], 19, GRAPHITE)
  rod(pan, [side * 82, 86, 0], [side * 85, 86, 0], 17, look.accent)
  rod(pan, [side * 85, 86, 0], [side * 88, 86, 0], 15, BLACK)
}

export function slider(pen: Pen, { accent }: Look): void {
  const side = pen.nearSide
  const endStop = (x: number) => {
    for (const z of [-52, 52]) post(pen.at(x, 0, z), 11, 12, accent, { ribs: 20 })
    tray(pen.at(x, 12, 0), [26, 26, 124], BLACK, 9)
  }
  endStop(-side * 190)
  for (const z of [-28, 28]) rod(pen, [-177, 25, z], [177, 25, z], 8, GRAPHITE)
  tray(pen.at(-30, 30, 0), [104, 14, 92], BLACK, 12)
  videoHead(pen.at(-30, 44, 0), accent)
  endStop(side * 190)
}
