import { cycle, extent, type Point } from './geometry'
import { blackPng } from './png'

const BLUR_PASSES = 3

/** Where the edges of an outline cross a horizontal line. */
function crossings(outline: Point[], y: number): number[] {
  const found: number[] = []
  let [fromX, fromY] = cycle(outline, -1)
  for (const [toX, toY] of outline) {
    if (fromY < y !== toY < y) found.push(fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY))
    fromX = toX
    fromY = toY
  }
  return found
}

/** A small grid of darkness, from 0 to 1. */
export class ShadeMap {
  private cells: Float32Array

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Float32Array(columns * rows)
  }

  /** Darkens whatever any of the convex outlines covers, once. */
  shade(outlines: Point[][], opacity: number): void {
    const covered = new Float32Array(this.cells.length)
    for (const outline of outlines.filter(({ length }) => length > 2)) {
      const { min, max } = extent(outline.map(([, y]) => y))
      for (let row = Math.round(min); row < Math.round(max); row++) {
        const edges = crossings(outline, row + 0.5).map((x) => row * this.columns + Math.round(x))
        covered.fill(opacity, Math.min(...edges), Math.max(...edges))
      }
    }
    this.cells = this.cells.map((darkness, index) => darkness + (1 - darkness) * (covered[index] ?? 0))
  }

  soften(): void {
    for (let pass = 0; pass < BLUR_PASSES; pass++) {
      for (const stride of [1, this.columns]) {
        this.cells = this.cells.map(
          (darkness, index, cells) =>
            ((cells[index - stride] ?? 0) + darkness + (cells[index + stride] ?? 0)) / 3,
        )
      }
    }
  }

  toDataUrl(): string {
    return `data:image/png;base64,${blackPng(this.columns, this.rows, this.cells).toString('base64')}`
  }
}
