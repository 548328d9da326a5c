import { dot, unit, type Vector } from './geometry'

export const BLACK = '#222429'
export const RUBBER = '#141518'
export const GRAPHITE = '#3c4048'
export const STEEL = '#b4b9c0'
export const WHITE = '#ece9e2'
export const RED = '#d8392c'
export const AMBER = '#e8a23a'

const KEY_LIGHT = unit([-0.45, 0.75, 0.5])
/** How squarely a surface faces the key light when it shows its own colour. */
const MID_TONE = 0.35

const channel = (colour: string, start: number) => parseInt(colour.slice(start, start + 2), 16)

/** Both colours are six-digit hex. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => channel(from, start) * (1 - share) + channel(to, start) * share)
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`
}

export const lighten = (colour: string, share: number) => mix(colour, '#ffffff', share)
export const darken = (colour: string, share: number) => mix(colour, '#08070c', share)

/** The colour of a surface that faces the given way. */
export function lit(colour: string, normal: Vector): string {
  const exposure = dot(unit(normal), KEY_LIGHT) - MID_TONE
  return exposure > 0 ? lighten(colour, exposure ** 2 * 0.8) : darken(colour, -exposure * 0.36)
}
