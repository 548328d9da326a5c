import type { Point } from './geometry'

export const WIDTH = 1200
export const HEIGHT = 900

type Attributes = Record<string, string | number>

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`)
  return `<${name}${written.join('')}>${children.join('')}</${name}>`
}

export const line = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(' ')}`
export const loop = (points: Point[]) => `${line(points)}Z`

export const shape = (d: string, fill: string, opacity = 1) =>
  tag('path', { d, fill, 'fill-opacity': opacity })

export function stroke(d: string, colour: string, width: number, opacity = 1): string {
  return tag('path', {
    d,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-opacity': opacity,
    // Round ends are slow, and invisible on a hairline.
    'stroke-linecap': width > 2 ? 'round' : 'butt',
  })
}

export function disc([cx, cy]: Point, r: number, fill: string, opacity = 1): string {
  return tag('circle', { cx, cy, r, fill, 'fill-opacity': opacity })
}

export function ring(r: number, colour: string, width: number): string {
  return tag('circle', { r, fill: 'none', stroke: colour, 'stroke-width': width })
}

/** A rectangle given by its centre. */
export function plate([x, y]: Point, [width, height]: Point, fill: string, rx = 0): string {
  return tag('rect', { x: x - width / 2, y: y - height / 2, width, height, rx, fill })
}
