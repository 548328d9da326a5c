import { block } from '../drawing/blocks'
import { BLACK, GRAPHITE, RUBBER, STEEL, WHITE } from '../drawing/colour'
import { barrel, post, type Section } from '../drawing/cylinders'
import { steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, wires } from '../drawing/surfaces'
import { plate, ring } from '../drawing/svg'
import { glass, type Look } from './parts'

const MOUNT: Section = { length: 6, radius: 29, colour: STEEL }

const grip = (length: number, radius: number): Section => ({ length, radius, colour: RUBBER, ribs: 84 })

/** Engraved marks around the barrel. */
function focusScale(pen: Pen, radius: number, colour: string): void {
  const marks = steps(-1.5, 1.5, 21).map((angle, index) => {
    const [x, y] = [Math.sin(angle) * radius, Math.cos(angle) * radius]
    return { x, y, length: index % 4 === 0 ? 5 : 2.5 }
  })
  const visible = marks.filter(({ x, y }) => pen.sees([x, y, 0], [x, y, 0]))
  wires(
    pen,
    visible.map(({ x, y, length }) => [
      [x, y, 0],
      [x, y, length],
    ]),
    colour,
    0.6,
    0.9,
  )
}

function switches(pen: Pen, radius: number, colour: string): void {
  const panel = pen.turned(90 * pen.nearSide).at(0, 0, radius)
  const sliders = [-5, 5].flatMap((y) => [
    plate([0, y], [9, 4.5], RUBBER, 2),
    plate([-2, y], [4, 3.5], STEEL, 1.5),
  ])
  decal(panel, plate([0, 0], [13, 22], colour, 3), ...sliders)
}

/** Starts at the mount and points forward. */
export function primeLens(pen: Pen, { body, accent, seed }: Look): void {
  const collar = barrel(pen, [MOUNT, { length: 15, radius: 34, colour: body }])
  focusScale(pen.at(0, 0, 13), 34, body === BLACK ? WHITE : RUBBER)
  const front = barrel(collar, [
    { length: 8, radius: 36, colour: body, ribs: 44 },
    { length: 5, radius: 35.5, colour: body },
    grip(22, 37.5),
    { length: 2, radius: 37, colour: accent },
    { length: 9, radius: 37.5, colour: body },
  ])
  glass(front, 35.5, seed)
}

export function zoomLens(pen: Pen, { body, accent, seed }: Look): void {
  const collar = barrel(pen, [
    MOUNT,
    { length: 10, radius: 33, endRadius: 38, colour: body },
    { length: 20, radius: 38, colour: body },
  ])
  switches(pen.at(0, 0, 25), 38, GRAPHITE)
  const waist = barrel(collar, [grip(30, 40.5), { length: 12, radius: 40, colour: body }])
  focusScale(collar.at(0, 0, 33), 40, WHITE)
  const front = barrel(waist, [
    grip(18, 42),
    { length: 4, radius: 41.5, colour: body },
    { length: 2.2, radius: 42, colour: accent },
    { length: 12, radius: 42, endRadius: 44, colour: body },
  ])
  glass(front, 42, seed)
}

/** Geared rings for a follow focus, and a wide front for a matte box. */
export function cinemaLens(pen: Pen, { accent, seed }: Look): void {
  const gear: Section = { length: 8, radius: 44, colour: GRAPHITE, ribs: 56 }
  const band: Section = { length: 20, radius: 40, colour: BLACK }
  const middle = barrel(pen, [MOUNT, { length: 8, radius: 36, colour: accent }, gear, band])
  focusScale(middle.at(0, 0, -15), 40, '#f1d54b')
  const front = barrel(middle, [gear, band])
  focusScale(front.at(0, 0, -15), 40, '#f1d54b')
  glass(
    barrel(front, [
      { length: 14, radius: 45, colour: BLACK },
      { length: 2, radius: 45, colour: STEEL },
    ]),
    43,
    seed,
  )
}

export function telephoto(pen: Pen, { body, accent, seed }: Look): void {
  const mount = pen.at(0, 62, -120)
  block(pen.at(0, 0, -35), [30, 9, 84], body, 3)
  block(pen.at(0, 8, -58), [22, 20, 28], body, 3)
  const collar = barrel(mount, [
    MOUNT,
    { length: 14, radius: 33, endRadius: 38, colour: body },
    { length: 26, radius: 38, colour: body },
  ])
  switches(mount.at(0, 0, 32), 38, body)
  const front = barrel(collar, [
    { length: 24, radius: 41, colour: body },
    grip(42, 42.5),
    { length: 24, radius: 42, endRadius: 45, colour: body },
    grip(30, 46),
    { length: 14, radius: 45.5, colour: body },
    { length: 3, radius: 46, colour: accent },
    { length: 30, radius: 47, endRadius: 52, colour: body },
    { length: 7, radius: 52.5, colour: RUBBER },
  ])
  post(collar.at(0, 40, 12), 6, 9, GRAPHITE, { ribs: 18 })
  glass(front, 50, seed)
}

function lensCap(pen: Pen): void {
  const top = barrel(pen.tilted(90), [{ length: 6, radius: 34, colour: BLACK, ribs: 70 }])
  decal(top, ring(29, RUBBER, 1.2), ...[-19, 19].map((x) => plate([x, 0], [10, 24], RUBBER, 5)))
}

type Lens = (pen: Pen, look: Look) => void

/** A lens on its side, with its cap or with a second one standing behind it. */
export function displayed(lens: Lens, arrangement: 'with-cap' | 'pair'): Lens {
  return (pen, look) => {
    const side = pen.nearSide
    if (arrangement === 'pair') lens(pen.at(-side * 92, 0, -30).tilted(90), { ...look, seed: look.seed + 1 })
    lens(pen.at(0, 41, -45), look)
    if (arrangement === 'with-cap') lensCap(pen.at(side * 82, 0, 26))
  }
}
