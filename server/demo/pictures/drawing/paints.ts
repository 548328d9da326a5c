import type { Point } from './geometry'
import { tag } from './svg'

export type Stop = readonly [offset: number, colour: string, opacity?: number]

/** One picture's gradients and clips. Each method returns the attribute value that applies it. */
export class Paints {
  private readonly ids = new Map<string, string>()
  private readonly definitions: string[] = []

  /** Top to bottom of whatever it fills, leaning right by `slant`. */
  fade(stops: Stop[], slant = 0): string {
    return `url(#${this.define('linearGradient', { href: this.ramp(stops), x2: slant, y2: 1 })})`
  }

  /** Between two points of the drawing. */
  across([x1, y1]: Point, [x2, y2]: Point, stops: Stop[]): string {
    const attributes = { href: this.ramp(stops), gradientUnits: 'userSpaceOnUse', x1, y1, x2, y2 }
    return `url(#${this.define('linearGradient', attributes)})`
  }

  radial(stops: Stop[], [fx, fy]: Point = [0.5, 0.5]): string {
    return `url(#${this.define('radialGradient', { href: this.ramp(stops), fx, fy })})`
  }

  /** A pool of colour that thins to nothing at its edge. */
  glow(colour: string, strength: number): string {
    return this.radial([
      [0, colour, strength],
      [0.35, colour, strength * 0.6],
      [0.7, colour, strength * 0.16],
      [1, colour, 0],
    ])
  }

  clip(d: string): string {
    return `url(#${this.define('clipPath', {}, tag('path', { d }))})`
  }

  toSvg(): string {
    return tag('defs', {}, ...this.definitions)
  }

  private ramp(stops: Stop[]): string {
    const tags = stops.map(([offset, colour, opacity = 1]) =>
      tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
    )
    return `#${this.define('linearGradient', {}, ...tags)}`
  }

  private define(name: string, attributes: Record<string, string | number>, ...children: string[]): string {
    const key = tag(name, attributes, ...children)
    const known = this.ids.get(key)
    if (known) return known
    const id = `paint${this.ids.size}`
    this.ids.set(key, id)
    this.definitions.push(tag(name, { id, ...attributes }, ...children))
    return id
  }
}
