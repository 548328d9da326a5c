import { block, tray } from '../drawing/blocks'
import { BLACK, darken, GRAPHITE, RED, RUBBER, STEEL } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import { steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc, plate } from '../drawing/svg'
import { knob, liveView, meters, stand, vents, type Look } from './parts'

export function monitor(pen: Pen, { body, seed }: Look): void {
  const screen = stand(pen, 42, 52, 4.5).tilted(6)
  block(screen.at(0, 22, -24), [64, 56, 26], GRAPHITE, 5)
  block(screen, [176, 108, 22], body, 9)
  decal(screen.at(0, 54, 11), plate([0, 0], [169, 101], '#08090b', 6), disc([-76, 47], 1.3, RED))
  liveView(screen.at(0, 56, 11), 158, seed)
  vents(screen.at(pen.nearSide * 88, 54, 0).turned(pen.nearSide * 90), [8, 60], 7)
}

/** A transmitter and its receiver. */
export function videoLink(pen: Pen, { body, accent }: Look): void {
  for (const side of [-pen.nearSide, pen.nearSide]) {
    const unit = pen.at(side * 52, 0, 0)
    for (const lean of [-1, 1]) {
      rod(unit, [lean * 20, 100, 0], [lean * 32, 160, 0], 4.5, RUBBER, { endRadius: 3.4 })
    }
    block(unit, [68, 104, 30], body, 8)
    meters(unit.at(0, 78, 15), 48)
    vents(unit.at(0, 20, 15), [44, 16], 5)
    knob(unit.at(0, 46, 15), 8, side > 0 ? accent : STEEL)
  }
}

export function batteries(pen: Pen, { body, accent }: Look): void {
  for (const place of [-1, 0, 1]) {
    const battery = pen.at(place * pen.nearSide * 86, 0, place * 8)
    block(battery, [74, 104, 52], body, 10)
    meters(battery.at(0, 74, 26), 44)
    decal(
      battery.at(0, 30, 26),
      plate([0, 0], [70, 14], accent),
      ...steps(-12, 12, 4).map((x) => disc([x, -20], 2, '#5fe0a0')),
    )
    decal(
      battery.at(0, 104, 0).tilted(90),
      plate([-12, 0], [18, 8], RUBBER, 2),
      plate([16, 0], [11, 5], RUBBER, 2.5),
    )
  }
}

/** A hard case 300 wide, lying closed with its latches to the front. */
export function hardCase(pen: Pen, colour: string): void {
  tray(pen, [292, 78, 172], colour, 24)
  tray(pen.at(0, 76, 0), [302, 6, 182], darken(colour, 0.3), 26)
  tray(pen.at(0, 82, 0), [294, 32, 174], colour, 24)
  for (const x of [-pen.nearSide * 92, pen.nearSide * 92]) {
    tray(pen.at(x, 114, 0), [26, 5, 150], colour, 4)
    block(pen.at(x, 56, 92), [32, 46, 8], BLACK, 4)
    decal(pen.at(x, 68, 96), plate([0, 0], [20, 6], STEEL, 2))
  }
  for (const x of [-44, 44]) post(pen.at(x, 42, 94), 5, 30, BLACK)
  rod(pen, [-48, 42, 96], [48, 42, 96], 8, RUBBER)
}
