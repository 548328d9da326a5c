import type { Pen } from '../drawing/pen'
import { batteries, monitor, videoLink } from './accessories'
import { recorder, shotgunMicrophone, studioMicrophone, wirelessMicrophones } from './audio'
import { cinemaCamera, dslr, filmCamera, mirrorless } from './cameras'
import { drone } from './drone'
import { flash, strobe } from './flashes'
import { ledPanel, ledTubes } from './leds'
import { cinemaLens, displayed, primeLens, telephoto, zoomLens } from './lenses'
import { cobLight, softbox } from './lights'
import type { Look } from './parts'
import { gimbal, slider, tripod } from './supports'

export interface Gear {
  draw: (pen: Pen, look: Look) => void
  /** The flattering angle, in degrees away from head-on. */
  turn: number
  /** Degrees to look down on it, where the usual angle would hide its shape. Too wide for a plinth. */
  pitch?: number
  /** Floor-standing gear never goes on a plinth, and its close-up is of the head. */
  standing?: boolean
  /** Lights show best against a deep backdrop. */
  glows?: boolean
}

export const GEAR = {
  mirrorless: { draw: mirrorless, turn: 27 },
  dslr: { draw: dslr, turn: 27 },
  'film-camera': { draw: filmCamera, turn: 22 },
  'cinema-camera': { draw: cinemaCamera, turn: 50 },
  'zoom-lens': { draw: displayed(zoomLens, 'with-cap'), turn: 48 },
  'prime-lens': { draw: displayed(primeLens, 'with-cap'), turn: 36 },
  'cinema-lenses': { draw: displayed(cinemaLens, 'pair'), turn: 36, pitch: 20 },
  telephoto: { draw: telephoto, turn: 56 },
  'cob-light': { draw: cobLight, turn: 48, standing: true, glows: true },
  softbox: { draw: softbox, turn: 54, standing: true, glows: true },
  strobe: { draw: strobe, turn: 50, standing: true },
  'led-panel': { draw: ledPanel, turn: 26, standing: true, glows: true },
  'led-tubes': { draw: ledTubes, turn: 16, standing: true, glows: true },
  flash: { draw: flash, turn: 34 },
  tripod: { draw: tripod, turn: 44, standing: true },
  gimbal: { draw: gimbal, turn: 32, standing: true },
  slider: { draw: slider, turn: 34, pitch: 22 },
  'shotgun-microphone': { draw: shotgunMicrophone, turn: 46 },
  'wireless-microphones': { draw: wirelessMicrophones, turn: 18 },
  'studio-microphone': { draw: studioMicrophone, turn: 56 },
  recorder: { draw: recorder, turn: 26, pitch: 22 },
  drone: { draw: drone, turn: 26, pitch: 25 },
  monitor: { draw: monitor, turn: 22 },
  'video-link': { draw: videoLink, turn: 24 },
  batteries: { draw: batteries, turn: 24 },
} satisfies Record<string, Gear>
