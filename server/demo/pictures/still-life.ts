import { backdropFor, DEEP_PAPERS, PAPERS, type Paper } from './backdrops'
import { darken, lighten } from './drawing/colour'
import { around, cycle, extent, rotate, type Vector } from './drawing/geometry'
import { convexHull } from './drawing/outlines'
import type { Paints } from './drawing/paints'
import { Pen } from './drawing/pen'
import { castShadows } from './drawing/shadows'
import { outlineOf } from './drawing/surfaces'
import { HEIGHT, loop, shape, tag, WIDTH } from './drawing/svg'
import type { Gear } from './gear'
import { hardCase } from './gear/accessories'
import type { Look } from './gear/parts'

/** In pixels. */
const SHADOW_SOFTNESS = 9
const CLOSE_UP = 1
const WITH_CASE = 2
const CASE_COLOURS = ['#33363c', '#d9a02f', '#5d6b4c', '#c96a3a', '#b5a383']

/** Fits the solids to the page. A close-up overflows it, favouring the top of standing gear. */
function frame(pen: Pen, solids: Vector[][], zoom: number, standing: boolean) {
  const points = solids.flat().map((corner) => pen.project(corner))
  const across = extent(points.map(([x]) => x))
  const down = extent(points.map(([, y]) => y))
  const scale = zoom * Math.min((WIDTH * 0.78) / across.size, (HEIGHT * (standing ? 0.82 : 0.7)) / down.size)
  const top = standing && zoom > 1 ? HEIGHT * 0.1 - down.min * scale : HEIGHT * 0.5 - down.middle * scale
  const farthest = extent(solids.flat().map(([, , z]) => z)).min
  return {
    scale,
    transform: `translate(${WIDTH / 2 - across.middle * scale} ${top}) scale(${scale})`,
    horizon: Math.min(top + pen.project([0, 0, farthest])[1] * scale - 50, HEIGHT),
  }
}

/** A round pedestal that runs out of the bottom of the picture, with the shadows kept to its top. */
function plinth(pen: Pen, solids: Vector[][], { companion }: Paper, shadows: string): string {
  const corners = solids.flat()
  const across = extent(corners.map(([x]) => x)).middle
  const forward = extent(corners.map(([, , z]) => z)).middle
  const radius = extent(corners.map(([x, , z]) => Math.hypot(x - across, z - forward))).max * 1.12
  const rim = (y: number) =>
    around(96).map((angle): Vector => {
      const [x, z] = rotate([radius, 0], angle)
      return [across + x, y, forward + z]
    })
  const side = convexHull([...rim(0), ...rim(-radius * 3)].map((point) => pen.project(point)))
  const shading = pen.paints.across(
    [across - radius, 0],
    [across + radius, 0],
    [
      [0, companion],
      [0.25, lighten(companion, 0.1)],
      [0.85, darken(companion, 0.24)],
      [1, darken(companion, 0.16)],
    ],
  )
  const top = outlineOf(pen, rim(0))
  return (
    shape(loop(side), shading) +
    shape(top, lighten(companion, 0.35)) +
    tag('g', { 'clip-path': pen.paints.clip(top) }, shadows)
  )
}

function caseBehind(pen: Pen, solids: Vector[][], side: number, seed: number): void {
  const corners = solids.flat()
  const across = extent(corners.map(([x]) => x))
  const size = Math.max(across.size, extent(corners.map(([, y]) => y)).size) / 270
  const behind = extent(corners.map(([, , z]) => z)).min - size * 110
  hardCase(
    pen
      .at(across.middle - side * size * 110, 0, behind)
      .turned(side * 14)
      .scaled(size),
    cycle(CASE_COLOURS, seed),
  )
}

export function drawStillLife(paints: Paints, gear: Gear, look: Look, view: number): string[] {
  const { seed } = look
  const standing = gear.standing ?? false
  const paper = cycle(gear.glows ? DEEP_PAPERS : PAPERS, seed + (view === WITH_CASE ? 3 : 0))
  const side = cycle([1, -1], seed + view)
  const pitch = (gear.pitch ?? 14) + cycle([0, 4, -2], seed + view)
  const subject = new Pen(paints, { pitch, distance: 1800, height: 60 })
  const props = subject.onNewLayer()

  gear.draw(subject.turned(side * (gear.turn + cycle([0, -5, 3, 6, -2], seed))), look)
  if (view === WITH_CASE) caseBehind(props, subject.layer.solids, side, seed)

  const solids = [...props.layer.solids, ...subject.layer.solids]
  const onPlinth = view === 0 && !standing && !gear.pitch && seed % 5 === 1
  const zoom = view === CLOSE_UP ? 1.4 : 1
  const { transform, horizon, scale } = frame(subject, solids, onPlinth ? 0.94 : zoom, standing)
  const shadows = castShadows(subject, solids, SHADOW_SOFTNESS / scale)
  const backdrop = backdropFor(view === CLOSE_UP ? 0 : seed + view)
  return [
    ...backdrop(paints, paper, onPlinth ? HEIGHT : horizon),
    tag(
      'g',
      { transform },
      onPlinth ? plinth(subject, solids, paper, shadows) : shadows,
      ...props.layer.marks,
      ...subject.layer.marks,
    ),
  ]
}
