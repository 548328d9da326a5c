import { cycle, steps, type Point } from './geometry'

const turnsLeft = (a: Point, b: Point, c: Point) =>
  (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])

function halfHull(sorted: Point[]): Point[] {
  const hull: Point[] = []
  for (const point of sorted) {
    while (hull.length > 1 && !turnsLeft(cycle(hull, -2), cycle(hull, -1), point)) hull.pop()
    hull.push(point)
  }
  return hull.slice(0, -1)
}

/** The tightest outline around some points. It always winds the same way, so hulls merge in one path. */
export function convexHull(points: Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
  return [...halfHull(sorted), ...halfHull(sorted.toReversed())]
}

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

export function roundCorners(corners: Point[], radius: number, facets: number): Point[] {
  if (radius === 0) return corners
  return corners.flatMap((corner, index) => {
    const towards = (neighbour: Point) => {
      const length = Math.hypot(neighbour[0] - corner[0], neighbour[1] - corner[1])
      return between(corner, neighbour, Math.min(radius / length, 0.49))
    }
    const start = towards(cycle(corners, index - 1))
    const end = towards(cycle(corners, index + 1))
    return steps(0, 1, facets + 1).map((share) =>
      between(between(start, corner, share), between(corner, end, share), share),
    )
  })
}

/** Anticlockwise, centred on x = 0 and standing on y = 0. A narrower top makes a trapezium. */
export function upright(width: number, height: number, topWidth = width): Point[] {
  return [
    [-width / 2, 0],
    [width / 2, 0],
    [topWidth / 2, height],
    [-topWidth / 2, height],
  ]
}
