import { block, slab } from '../drawing/blocks'
import { AMBER, BLACK, darken, GRAPHITE, RUBBER, STEEL } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import type { Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal } from '../drawing/surfaces'
import { disc } from '../drawing/svg'
import { cameraPod } from './cameras'
import { vents, type Look } from './parts'

const MOTORS: Vector[] = [
  [-112, 46, -92],
  [112, 46, -92],
  [-122, 54, 78],
  [122, 54, 78],
]

function propeller(pen: Pen): void {
  for (const angle of [0, 180]) {
    const blade = pen.turned(angle).tilted(90)
    slab(
      blade,
      [
        [0, -3],
        [26, -10],
        [66, -5],
        [66, 3],
        [24, 7],
        [0, 3],
      ],
      1.5,
      BLACK,
      4,
    )
    slab(
      blade,
      [
        [65, -5],
        [78, -2],
        [78, 2],
        [65, 3],
      ],
      1.5,
      AMBER,
    )
  }
  post(pen, 5, 4, STEEL)
}

function arm(pen: Pen, [x, y, z]: Vector, { body, seed }: Look): void {
  rod(pen, [x * 1.03, 0, z], [x, y, z], 3, darken(body, 0.2), { endRadius: 6 })
  rod(pen, [x * 0.26, y - 4, z * 0.45], [x, y, z], 9, body, { endRadius: 7 })
  post(pen.at(x, y - 6, z), 13, 12, body)
  post(pen.at(x, y + 6, z), 11.5, 9, GRAPHITE, { ribs: 16 })
  propeller(pen.at(x, y + 16, z).turned(seed * 37 + x + z))
}

function fuselage(pen: Pen, { body, seed }: Look): void {
  const fromAbove = pen.tilted(90)
  slab(
    fromAbove.at(0, 0, 36),
    [
      [-26, -52],
      [26, -52],
      [33, 0],
      [26, 82],
      [-26, 82],
      [-33, 0],
    ],
    28,
    darken(body, 0.25),
    14,
  )
  block(pen.at(0, 40, 62), [18, 14, 16], RUBBER, 2)
  cameraPod(pen.at(0, 10, 70), GRAPHITE, seed)
  slab(
    fromAbove.at(0, 0, 58),
    [
      [-29, -76],
      [29, -76],
      [38, -24],
      [28, 86],
      [-28, 86],
      [-38, -24],
    ],
    18,
    body,
    18,
  )
  slab(
    fromAbove.at(0, 0, 69),
    [
      [-20, -46],
      [20, -46],
      [22, 74],
      [-22, 74],
    ],
    5,
    body,
    14,
  )
  vents(fromAbove.at(0, 48, 72), [24, 22], 5)
  decal(
    pen.at(0, 58, 76),
    ...[-17, 17].flatMap((x) => [disc([x, 0], 5, RUBBER), disc([x - 1.5, -1.5], 1.3, '#9fd4ff')]),
  )
}

export function drone(pen: Pen, look: Look): void {
  const motors = pen.farthestFirst(MOTORS, (motor) => motor)
  const isNear = ([x]: Vector) => Math.sign(x) === pen.nearSide
  for (const motor of motors.filter((motor) => !isNear(motor))) arm(pen, motor, look)
  fuselage(pen, look)
  for (const motor of motors.filter(isNear)) arm(pen, motor, look)
}
