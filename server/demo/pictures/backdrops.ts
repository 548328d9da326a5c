import { darken, lighten, mix } from './drawing/colour'
import { cycle, steps } from './drawing/geometry'
import type { Paints } from './drawing/paints'
import { disc, HEIGHT, plate, shape, WIDTH } from './drawing/svg'

export interface Paper {
  colour: string
  /** For plinths and painted shapes. */
  companion: string
}

export const PAPERS: Paper[] = [
  { colour: '#e6d3b8', companion: '#d08c62' },
  { colour: '#a7bfae', companion: '#e9e6d6' },
  { colour: '#e0937a', companion: '#f3d5bd' },
  { colour: '#aec6da', companion: '#eef0ee' },
  { colour: '#e9bb58', companion: '#f7e6bd' },
  { colour: '#e6e3dc', companion: '#9db5a4' },
  { colour: '#5f9a92', companion: '#cfe0d2' },
  { colour: '#ecc5be', companion: '#c9776a' },
  { colour: '#bdb5d6', companion: '#ece4ea' },
  { colour: '#c8cb9e', companion: '#f0ead2' },
  { colour: '#7f9fc4', companion: '#e8d6bd' },
]

export const DEEP_PAPERS: Paper[] = [
  { colour: '#39675f', companion: '#5f8f80' },
  { colour: '#44587f', companion: '#6c80a8' },
  { colour: '#9a5140', companion: '#c07a5a' },
  { colour: '#664a70', companion: '#8f6c92' },
  { colour: '#566068', companion: '#7d888e' },
]

/** `horizon` is where the wall meets the floor, in pixels from the top. */
type Backdrop = (paints: Paints, paper: Paper, horizon: number) => string[]

const band = (top: number, bottom: number, fill: string) =>
  plate([WIDTH / 2, (top + bottom) / 2], [WIDTH, bottom - top], fill)

const wall = (paints: Paints, colour: string) =>
  band(
    0,
    HEIGHT,
    paints.fade([
      [0, darken(colour, 0.08)],
      [0.6, lighten(colour, 0.1)],
    ]),
  )

const table = (paints: Paints, colour: string, horizon: number) =>
  band(
    horizon,
    HEIGHT,
    paints.fade([
      [0, lighten(colour, 0.14)],
      [1, lighten(colour, 0.32)],
    ]),
  )

const seamless: Backdrop = (paints, { colour }, horizon) => [
  band(
    0,
    HEIGHT,
    paints.fade([
      [0, darken(colour, 0.12)],
      [horizon / HEIGHT - 0.1, colour],
      [horizon / HEIGHT + 0.1, lighten(colour, 0.22)],
      [1, lighten(colour, 0.1)],
    ]),
  ),
]

const spotlit: Backdrop = (paints, paper, horizon) => [
  ...seamless(paints, paper, horizon),
  disc([580, 400], 440, paints.glow(lighten(paper.colour, 0.7), 0.6)),
]

const sun: Backdrop = (paints, { colour, companion }, horizon) => [
  wall(paints, colour),
  disc(
    [690, 390],
    320,
    paints.fade([
      [0, companion],
      [1, mix(companion, colour, 0.5)],
    ]),
  ),
  table(paints, colour, horizon),
]

const windowLight: Backdrop = (paints, { colour }, horizon) => [
  wall(paints, darken(colour, 0.05)),
  // Two offset copies soften the edges.
  ...[0, 7].map((blur) => {
    const panes = steps(90, 690, 4).flatMap((x) => [
      `M${x + blur} ${blur - 20}h170l110 250h-170Z`,
      `M${x + 122 + blur} ${258 + blur}h170l176 400h-170Z`,
    ])
    return shape(panes.join(''), lighten(colour, 0.75), 0.17)
  }),
  table(paints, colour, horizon),
]

const arch: Backdrop = (paints, { colour, companion }, horizon) => [
  wall(paints, colour),
  shape('M270 900V390a330 330 0 0 1 660 0V900Z', darken(mix(colour, companion, 0.6), 0.14)),
  shape(
    'M296 900V396a317 317 0 0 1 634 0V900Z',
    paints.fade([
      [0, mix(colour, companion, 0.7)],
      [0.7, lighten(companion, 0.2)],
    ]),
  ),
  table(paints, colour, horizon),
]

const twoTone: Backdrop = (paints, { colour, companion }, horizon) => [
  ...seamless(paints, { colour, companion }, HEIGHT),
  table(paints, companion, horizon),
]

export const backdropFor = (seed: number) =>
  cycle([seamless, sun, windowLight, spotlit, twoTone, arch, twoTone], seed)
