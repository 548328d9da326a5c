import { AMBER, BLACK, RED, STEEL, WHITE } from './drawing/colour'
import { Paints } from './drawing/paints'
import { HEIGHT, tag, WIDTH } from './drawing/svg'
import { GEAR } from './gear'
import { drawInterior } from './interior'
import { ROOMS } from './rooms'
import { drawStillLife } from './still-life'

const FINISHES = { black: BLACK, grey: '#767b82', silver: '#c3c6ca', white: WHITE }
const ACCENTS = { red: RED, orange: '#e8702a', gold: AMBER, blue: '#3d8fd6', silver: STEEL }

export type Subject = keyof typeof GEAR | keyof typeof ROOMS

export interface Picture {
  subject: Subject
  /** Chooses the backdrop, angle and furnishings. Consecutive seeds look unlike each other. */
  seed: number
  /** 0 is the cover. For gear, 1 is a close-up and 2 adds its case; for a room, they are other angles. */
  view: number
  finish?: keyof typeof FINISHES
  accent?: keyof typeof ACCENTS
}

const isRoom = (subject: Subject): subject is keyof typeof ROOMS => subject in ROOMS

/** A 1200 by 900 SVG that needs no fonts. The same picture always gives the same drawing. */
export function drawPicture({ subject, seed, view, finish = 'black', accent = 'red' }: Picture): string {
  const paints = new Paints()
  const marks = isRoom(subject)
    ? drawInterior(paints, ROOMS[subject], seed, view)
    : drawStillLife(paints, GEAR[subject], { body: FINISHES[finish], accent: ACCENTS[accent], seed }, view)
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width: WIDTH, height: HEIGHT },
    paints.toSvg(),
    ...marks,
  )
}
