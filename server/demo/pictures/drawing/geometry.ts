/** Across, up, and towards the viewer. */
export type Vector = readonly [x: number, y: number, z: number]
export type Point = readonly [x: number, y: number]

export const ORIGIN: Vector = [0, 0, 0]

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const times = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor]
export const subtract = (a: Vector, b: Vector) => add(a, times(b, -1))
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const unit = (vector: Vector) => times(vector, 1 / (Math.hypot(...vector) || 1))

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/** Anticlockwise. */
export function rotate([x, y]: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180
  return [x * Math.cos(radians) - y * Math.sin(radians), x * Math.sin(radians) + y * Math.cos(radians)]
}

/** `count` evenly spaced numbers, both ends included. */
export function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1))
}

/** The angles of `count` equal slices of a circle. */
export const around = (count: number) => steps(0, 360, count + 1).slice(0, -1)

/** Indexes a list as though it repeated for ever in both directions. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index % items.length)
  if (item === undefined) throw new RangeError('Cannot cycle through an empty list')
  return item
}

export function extent(values: number[]) {
  const min = values.reduce((least, value) => Math.min(least, value))
  const max = values.reduce((most, value) => Math.max(most, value))
  return { min, max, size: max - min, middle: (min + max) / 2 }
}
