import { rotate, type Vector } from './geometry'

/** A set of axes, described in its parent's. */
export interface Frame {
  origin: Vector
  right: Vector
  up: Vector
  forward: Vector
}

export const UNMOVED: Frame = { origin: [0, 0, 0], right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1] }

export function directionIn({ right, up, forward }: Frame, [x, y, z]: Vector): Vector {
  return [
    right[0] * x + up[0] * y + forward[0] * z,
    right[1] * x + up[1] * y + forward[1] * z,
    right[2] * x + up[2] * y + forward[2] * z,
  ]
}

export function positionIn(frame: Frame, local: Vector): Vector {
  const offset = directionIn(frame, local)
  return [frame.origin[0] + offset[0], frame.origin[1] + offset[1], frame.origin[2] + offset[2]]
}

export function nest(parent: Frame, child: Partial<Frame>): Frame {
  const { origin, right, up, forward } = { ...UNMOVED, ...child }
  return {
    origin: positionIn(parent, origin),
    right: directionIn(parent, right),
    up: directionIn(parent, up),
    forward: directionIn(parent, forward),
  }
}

export function turn(degrees: number): Partial<Frame> {
  const [cos, sin] = rotate([1, 0], degrees)
  return { right: [cos, 0, -sin], forward: [sin, 0, cos] }
}

export function tilt(degrees: number): Partial<Frame> {
  const [cos, sin] = rotate([1, 0], degrees)
  return { up: [0, cos, -sin], forward: [0, sin, cos] }
}

export function roll(degrees: number): Partial<Frame> {
  const [cos, sin] = rotate([1, 0], degrees)
  return { right: [cos, sin, 0], up: [-sin, cos, 0] }
}
