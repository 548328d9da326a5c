import { cycle } from './drawing/geometry'
import type { Paints } from './drawing/paints'
import { Pen } from './drawing/pen'
import { castShadows } from './drawing/shadows'
import { tag, WIDTH } from './drawing/svg'
import type { Room } from './rooms/architecture'

/** The cover, a closer look from one side, and a wide view from the other. */
const SHOTS = [
  { turn: 0, zoom: 1.9, horizon: 450 },
  { turn: 13, zoom: 2.3, horizon: 380 },
  { turn: -12, zoom: 1.7, horizon: 450 },
]

export function drawInterior(paints: Paints, room: Room, seed: number, view: number): string[] {
  const { turn, zoom, horizon } = cycle(SHOTS, view)
  const building = new Pen(paints, { pitch: 0, distance: 760, height: 145 })
  const floor = building.onNewLayer()
  const heading = turn + cycle([0, 5, -5, 3], seed)
  room(building.turned(heading), floor.turned(heading), seed)

  const shadows = castShadows(building, floor.layer.solids, 3.5)
  const transform = `translate(${WIDTH / 2} ${horizon}) scale(${zoom})`
  return [tag('g', { transform }, ...building.layer.marks, shadows, ...floor.layer.marks)]
}
