import { directionIn, nest, positionIn, roll, tilt, turn, UNMOVED, type Frame } from './frames'
import { dot, ORIGIN, subtract, type Point, type Vector } from './geometry'
import type { Paints } from './paints'

interface Viewpoint {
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
  private readonly view: Frame

  constructor(
    readonly paints: Paints,
    private readonly viewpoint: Viewpoint,
    readonly layer: Layer = { marks: [], solids: [] },
    private readonly frame = UNMOVED,
  ) {
    const eye = nest(nest(UNMOVED, tilt(-viewpoint.pitch)), { origin: [0, -viewpoint.height, 0] })
    this.view = nest(eye, frame)
  }

  onNewLayer(): Pen {
    return new Pen(this.paints, this.viewpoint, undefined, this.frame)
  }

  at(x: number, y: number, z: number): Pen {
    return this.placed({ origin: [x, y, z] })
  }

  scaled(factor: number): Pen {
    return this.placed({ right: [factor, 0, 0], up: [0, factor, 0], forward: [0, 0, factor] })
  }

  /** Swings the front to the right. */
  turned(degrees: number): Pen {
    return this.placed(turn(degrees))
  }

  /** Raises the front. */
  tilted(degrees: number): Pen {
    return this.placed(tilt(degrees))
  }

  /** Leans the top to the left. */
  rolled(degrees: number): Pen {
    return this.placed(roll(degrees))
  }

  /** Below 1 for things drawn small, whose fine detail would be wasted. */
  get scale(): number {
    return Math.hypot(...this.frame.up)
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
    const facing = directionIn(this.view, normal)
    return dot(facing, subtract([0, 0, this.viewpoint.distance], position)) > 0
  }

  /** A direction of this pen's, as the scene's light meets it. */
  heading(direction: Vector): Vector {
    return directionIn(this.frame, direction)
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
    this.layer.solids.push(corners.map((corner) => positionIn(this.frame, corner)))
  }

  private toView(local: Vector): Vector {
    return positionIn(this.view, local)
  }

  private placed(move: Partial<Frame>): Pen {
    return new Pen(this.paints, this.viewpoint, this.layer, nest(this.frame, move))
  }
}
