import { block } from '../drawing/blocks'
import { BLACK, darken, lighten, mix } from '../drawing/colour'
import { rod } from '../drawing/cylinders'
import { cycle, steps, type Point, type Vector } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, outlineOf, pane, polygon, wires } from '../drawing/surfaces'
import { disc, shape } from '../drawing/svg'

/** `building` takes the walls and all that is fixed to them; what goes on `floor` casts a shadow. */
export type Room = (building: Pen, floor: Pen, seed: number) => void

/** Every room is this box, in centimetres. The viewer stands just beyond its front. */
export const ROOM = { side: 400, back: -300, front: 480, height: 390 }

const { side, back, front, height } = ROOM

const level = (y: number, left = -side, right = side, far = back, near = front): Vector[] => [
  [left, y, far],
  [right, y, far],
  [right, y, near],
  [left, y, near],
]

export function shell(pen: Pen, wall: string, floor: string, ceiling = wall): void {
  const plaster = (tone: string) =>
    pen.paints.fade([
      [0, darken(tone, 0.12)],
      [0.55, tone],
      [1, darken(tone, 0.04)],
    ])
  polygon(pen, level(height), darken(ceiling, 0.14))
  polygon(
    pen,
    level(0),
    pen.paints.fade([
      [0, darken(floor, 0.1)],
      [0.2, lighten(floor, 0.08)],
      [1, darken(floor, 0.15)],
    ]),
  )
  for (const x of [-side, side]) {
    polygon(
      pen,
      [
        [x, 0, back],
        [x, 0, front],
        [x, height, front],
        [x, height, back],
      ],
      plaster(x < 0 ? darken(wall, 0.1) : lighten(wall, 0.08)),
    )
  }
  pane(pen.at(0, 0, back), [side * 2, height], plaster(wall))
}

export function floorboards(pen: Pen): void {
  const edges = steps(-side, side - 25, 32)
  const boards = edges
    .filter((_, index) => index % 3 !== 1)
    .map((x, index) =>
      level(0, x, x + 25, cycle([back, -120, 60, -220], index), cycle([140, front, 300], index)),
    )
  pen.mark(shape(boards.map((board) => outlineOf(pen, board)).join(''), '#5a3414', 0.07))
  wires(
    pen,
    edges.map((x) => [
      [x, 0, back],
      [x, 0, front],
    ]),
    '#3d2410',
    0.5,
    0.25,
  )
}

export function brickwork(pen: Pen, mortar: string): void {
  const rows = steps(0, height - 13, 30)
  const bricks = rows.flatMap((y, row) =>
    steps(-side, side - 64, 24).map((x): Point => [x + (row % 2) * 16, y]),
  )
  const weathered = bricks.filter((_, index) => Math.sin(index ** 3) > 0.6)
  const faces = weathered.map(([x, y]) =>
    outlineOf(pen, [
      [x, y, back],
      [x + 32, y, back],
      [x + 32, y + 13, back],
      [x, y + 13, back],
    ]),
  )
  pen.mark(shape(faces.join(''), '#2a120a', 0.08))
  const beds = rows.map((y): Vector[] => [
    [-side, y, back],
    [side, y, back],
  ])
  wires(
    pen,
    [
      ...beds,
      ...bricks.map(([x, y]): Vector[] => [
        [x, y, back],
        [x, y + 13, back],
      ]),
    ],
    mortar,
    0.6,
    0.4,
  )
}

interface Glazing {
  x: number
  sill: number
  size: Point
  panes: Point
  frame: string
  outlook: 'city' | 'garden'
}

function outlook(opening: Pen, { size: [width, tall], outlook, x }: Glazing): void {
  for (const [index, across] of steps(-width * 0.4, width * 0.4, 5).entries()) {
    const rise = tall * (0.26 + 0.13 * Math.sin(index * 2.4 + x))
    if (outlook === 'city')
      pane(opening.at(across, 0, 0), [width / 5, rise], '#8fa6b8', 0.3 + (index % 2) * 0.15)
    else decal(opening.at(across * 0.75, rise, 0), disc([0, 0], width * 0.19, '#7fa877', 0.55))
  }
  if (outlook === 'garden') pane(opening, [width, tall * 0.2], '#9dbb86')
}

/** A window in the back wall, and the sun it lays across the floor. */
export function sunlitWindow(pen: Pen, glazing: Glazing): void {
  const {
    x,
    sill,
    size,
    panes: [columns, rows],
    frame,
  } = glazing
  const [width, tall] = size
  const opening = pen.at(x, sill, back)
  pane(
    opening,
    size,
    pen.paints.fade([
      [0, '#b9dcf0'],
      [0.6, '#f2f7f4'],
      [1, '#fff3d9'],
    ]),
  )
  outlook(opening, glazing)
  const mullions = steps(-width / 2, width / 2, columns + 1)
  const transoms = steps(0, tall, rows + 1)
  wires(
    opening,
    [
      ...mullions.map((across): Vector[] => [
        [across, 0, 0],
        [across, tall, 0],
      ]),
      ...transoms.map((y): Vector[] => [
        [-width / 2, y, 0],
        [width / 2, y, 0],
      ]),
    ],
    frame,
    2.6,
  )
  pane(opening.at(0, -7, 2), [width + 14, 7], mix(frame, '#c9c2b6', 0.6))

  const onFloor = (across: number, y: number): Vector => [
    Math.min(x + across + (sill + y) * 0.5, side),
    0,
    back + (sill + y) * 1.7,
  ]
  const [paneWidth, paneHeight] = [width / columns - 5, tall / rows - 5]
  const patches = mullions
    .slice(0, -1)
    .flatMap((left) =>
      transoms
        .slice(0, -1)
        .map((y) =>
          outlineOf(pen, [
            onFloor(left, y),
            onFloor(left + paneWidth, y),
            onFloor(left + paneWidth, y + paneHeight),
            onFloor(left, y + paneHeight),
          ]),
        ),
    )
  pen.mark(shape(patches.join(''), '#fff5d8', 0.42))
}

export function beams(pen: Pen, colour: string): void {
  for (const z of [-240, -120, 0]) block(pen.at(0, height - 22, z), [side * 2, 22, 16], colour)
}

export function truss(pen: Pen, z: number, colour = BLACK): void {
  const [low, high] = [height - 56, height - 24]
  wires(pen, [steps(-side, side, 27).map((x, index) => [x, index % 2 ? low : high, z])], colour, 1.6)
  for (const y of [low, high]) rod(pen, [-side, y, z], [side, y, z], 2.4, colour)
}

/** A wall that curves into the floor without a corner. */
export function cove(pen: Pen, width: number, colour: string, reach: number): void {
  const curve = steps(0, Math.PI / 2, 8).map((angle): Point => [
    90 - 90 * Math.sin(angle),
    back + 100 - 90 * Math.cos(angle),
  ])
  const profile: Point[] = [[height - 60, back + 10], ...curve, [0, reach]]
  const edge = (x: number) => profile.map(([y, z]): Vector => [x, y, z])
  const paint = pen.paints.fade([
    [0, darken(colour, 0.07)],
    [0.35, lighten(colour, 0.15)],
    [0.58, colour],
    [0.69, darken(colour, 0.09)],
    [0.8, lighten(colour, 0.12)],
    [1, colour],
  ])
  polygon(pen, [...edge(-width / 2), ...edge(width / 2).toReversed()], paint)
}

export function curtain(pen: Pen, [width, drop]: Point, colour: string): void {
  const folds = Math.round(width / 20)
  const [left] = pen.project([-width / 2, 0, 0])
  const [right] = pen.project([width / 2, 0, 0])
  const stops = steps(0, 1, folds * 2 + 1).map(
    (offset, index) =>
      [offset, index % 2 ? lighten(colour, 0.06) : darken(colour, 0.14 + 0.07 * Math.sin(index))] as const,
  )
  pane(pen, [width, drop], pen.paints.across([left, 0], [right, 0], stops))
}

export function rug(pen: Pen, [width, depth]: Point, colour: string): void {
  const border = (inset: number) =>
    level(0, inset - width / 2, width / 2 - inset, inset - depth / 2, depth / 2 - inset)
  polygon(pen, border(0), colour)
  polygon(pen, border(14), lighten(colour, 0.35))
  polygon(pen, border(20), colour)
}
