import { block, slab, tray } from '../drawing/blocks'
import { AMBER, BLACK, GRAPHITE, RED, RUBBER, STEEL } from '../drawing/colour'
import { barrel, post, rod } from '../drawing/cylinders'
import { steps } from '../drawing/geometry'
import { upright } from '../drawing/outlines'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc, plate } from '../drawing/svg'
import { cinemaLens, primeLens, zoomLens } from './lenses'
import { dial, glass, knob, liveView, meters, shoe, vents, type Look } from './parts'

const LEATHER = '#1b1c20'

function handGrip(pen: Pen, height: number, body: string): void {
  tray(pen, [32, height - 12, 44], LEATHER, 16)
  tray(pen.at(0, height - 12, 0), [32, 11, 44], body, 16)
  post(pen.at(0, height - 1, 7), 7, 2, GRAPHITE)
  post(pen.at(0, height + 1, 7), 4.5, 1.5, STEEL)
}

/** Draws parts that stand side by side, starting from whichever end is farther away. */
function sideBySide(pen: Pen, ...parts: (() => void)[]): void {
  for (const draw of pen.nearSide > 0 ? parts : parts.toReversed()) draw()
}

export function mirrorless(pen: Pen, look: Look): void {
  const { body, accent, seed } = look
  block(pen, [130, 76, 42], body, 8)
  decal(
    pen.at(0, 0, 21),
    plate([0, -29], [125, 52], LEATHER, 4),
    disc([55, -65], 2.6, accent),
    disc([-27, -65], 1.8, AMBER),
  )
  decal(pen.turned(90).at(0, 36, 65), ...[-13, 13].map((y) => plate([0, y], [24, 23], LEATHER, 3)))
  sideBySide(
    pen,
    () => dial(pen.at(-50, 76, -6), 10, 6, body),
    () => dial(pen.at(-27, 76, -2), 10, 9, body),
    () => slab(pen.at(12, 74, -1), upright(54, 23, 36), 44, body, 6),
    () => dial(pen.at(52, 76, -2), 9, 7, body),
  )
  shoe(pen.at(12, 97, -4))
  const lens = seed % 3 === 0 ? zoomLens : primeLens
  sideBySide(
    pen,
    () => handGrip(pen.at(-49, 0, 26), 70, body),
    () => lens(pen.at(12, 38, 21).scaled(0.9), { ...look, body: BLACK }),
  )
}

export function dslr(pen: Pen, look: Look): void {
  slab(
    pen,
    [
      [-74, 0],
      [74, 0],
      [74, 86],
      [40, 94],
      [-40, 94],
      [-74, 86],
    ],
    54,
    BLACK,
    14,
  )
  decal(pen.at(0, 0, 27), plate([58, -36], [24, 60], RUBBER, 6), disc([-31, -74], 3, look.accent))
  dial(pen.at(56, 90, -4), 12, 9)
  slab(pen.at(10, 74, 5), upright(84, 44, 40), 62, BLACK, 18)
  shoe(pen.at(10, 118, -4))
  sideBySide(
    pen,
    () => handGrip(pen.at(-57, 0, 32), 84, BLACK),
    () => zoomLens(pen.at(10, 45, 30), look),
  )
}

export function filmCamera(pen: Pen, look: Look): void {
  const { body, seed } = look
  tray(pen, [142, 7, 36], body, 12)
  tray(pen.at(0, 7, 0), [141, 48, 35], seed % 2 ? LEATHER : '#6b3d24', 12)
  tray(pen.at(0, 55, 0), [142, 19, 36], body, 12)
  dial(pen.at(-36, 74, 0), 10, 8, BLACK)
  post(pen.at(-56, 74, 5), 4, 8, STEEL)
  dial(pen.at(54, 74, 0), 11, 7, body)
  slab(
    pen.at(8, 62, 3),
    [
      [-27, 0],
      [27, 0],
      [25, 18],
      [9, 35],
      [-9, 35],
      [-25, 18],
    ],
    42,
    body,
    2,
  )
  shoe(pen.at(8, 97, -4))
  knob(pen.at(-40, 38, 18), 5, STEEL)
  primeLens(pen.at(8, 34, 18).scaled(0.8), { ...look, body: BLACK, accent: STEEL })
}

export function cinemaCamera(pen: Pen, look: Look): void {
  const { body, seed } = look
  const side = pen.nearSide
  block(pen.at(0, 32, -112), [80, 92, 44], GRAPHITE, 6)
  block(pen.at(0, 0, -30), [92, 22, 110], GRAPHITE, 3)
  for (const x of [-side * 30, side * 30]) rod(pen, [x, 12, 25], [x, 12, 160], 6, STEEL)
  block(pen.at(0, 22, -30), [104, 108, 124], body, 12)
  const panel = pen.at(side * 52, 76, -30).turned(side * 90)
  meters(panel.at(-18, 18, 0), 58)
  vents(panel.at(-18, -26, 0), [54, 22], 6)
  decal(panel, disc([36, 28], 7, RED), ...steps(-40, 4, 4).map((x) => plate([x, 6], [9, 4], STEEL, 2)))
  knob(panel.at(36, 14, 0), 11, STEEL)
  for (const z of [-66, 2]) block(pen.at(0, 130, z), [18, 28, 14], GRAPHITE, 2)
  block(pen.at(0, 156, -30), [24, 16, 122], BLACK, 6)
  const monitor = pen.at(0, 176, 26).turned(side * 40)
  post(monitor.at(0, -6, 0), 6, 8, STEEL)
  block(monitor, [98, 60, 12], BLACK, 4)
  liveView(monitor.at(0, 30, 6), 88, seed)
  decal(pen.at(0, 0, 32), disc([40, -118], 3, RED))
  cinemaLens(pen.at(0, 76, 32), look)
}

/** The small camera that a gimbal or drone carries. */
export function cameraPod(pen: Pen, colour: string, seed: number): void {
  block(pen, [40, 36, 34], colour, 9)
  glass(barrel(pen.at(0, 18, 17), [{ length: 5, radius: 15, colour: BLACK }]), 14, seed)
}
