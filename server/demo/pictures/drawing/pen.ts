import { add, dot, ORIGIN, rotate, subtract, times, type Point, type Vector } from './geometry'
import type { Paints } from './paints'

export interface Viewpoint {
  /** Degrees above the horizontal. */
  pitch: number
  distance: number
  /** The height of the point being looked at. */
  height: number
}

interface Layer {
  /** SVG in painting order: later marks cover earlier ones. */
  marks: string[]
  /** The corners of each solid in the scene, kept for framing and shadows. */
  solids: Vector[][]
}

/**
 * Draws into a layer from a position and heading in the scene. Moving or turning gives a new pen on the
 * same layer, so each part is described around its own origin. Draw far parts before near ones.
 */
export class Pen {
  constructor(
    readonly paints: Paints,
    private readonly viewpoint: Viewpoint,
    readonly layer: Layer = { marks: [], solids: [] },
    readonly toScene: (local: Vector) => Vector = (local) => local,
  ) {}

  onNewLayer(): Pen {
    return new Pen(this.paints, this.viewpoint, undefined, this.toScene)
  }

  at(x: number, y: number, z: number): Pen {
    return this.placed((local) => add(local, [x, y, z]))
  }

  scaled(factor: number): Pen {
    return this.placed((local) => times(local, factor))
  }

  /** Swings the front to the right. */
  turned(degrees: number): Pen {
    return this.placed(([x, y, z]) => {
      const [depth, across] = rotate([z, x], degrees)
      return [across, y, depth]
    })
  }

  /** Raises the front. */
  tilted(degrees: number): Pen {
    return this.placed(([x, y, z]) => {
      const [depth, up] = rotate([z, y], degrees)
      return [x, up, depth]
    })
  }

  /** Leans the top to the left. */
  rolled(degrees: number): Pen {
    return this.placed(([x, y, z]) => [...rotate([x, y], degrees), z])
  }

  /** Where a point lands on the page. */
  project(local: Vector): Point {
    const [x, y, depth] = this.toView(local)
    const nearness = this.viewpoint.distance / (this.viewpoint.distance - depth)
    return [x * nearness, -y * nearness]
  }

  /** Whether a surface at `local` with this normal can be seen. */
  sees(local: Vector, normal: Vector): boolean {
    const position = this.toView(local)
    const facing = subtract(this.toView(add(local, normal)), position)
    return dot(facing, subtract([0, 0, this.viewpoint.distance], position)) > 0
  }

  /** A direction of this pen's, as the scene's light meets it. */
  heading(direction: Vector): Vector {
    return subtract(this.toScene(direction), this.toScene(ORIGIN))
  }

  /** 1 when the right side is the one in view, -1 when the left is. */
  get nearSide(): number {
    return this.sees(ORIGIN, [1, 0, 0]) ? 1 : -1
  }

  farthestFirst<Item>(items: Item[], position: (item: Item) => Vector): Item[] {
    return items.toSorted((a, b) => this.toView(position(a))[2] - this.toView(position(b))[2])
  }

  mark(...svg: string[]): void {
    this.layer.marks.push(...svg)
  }

  occupy(corners: Vector[]): void {
    this.layer.solids.push(corners.map(this.toScene))
  }

  private toView(local: Vector): Vector {
    const [x, y, z] = this.toScene(local)
    return [x, ...rotate([y - this.viewpoint.height, z], this.viewpoint.pitch)]
  }

  private placed(place: (local: Vector) => Vector): Pen {
    return new Pen(this.paints, this.viewpoint, this.layer, (local) => this.toScene(place(local)))
  }
}
