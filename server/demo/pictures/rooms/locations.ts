import { block } from '../drawing/blocks'
import { BLACK, GRAPHITE, WHITE } from '../drawing/colour'
import { cycle, steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { pane } from '../drawing/surfaces'
import { hardCase } from '../gear/accessories'
import { softbox } from '../gear/lights'
import {
  beams,
  brickwork,
  curtain,
  floorboards,
  ROOM,
  rug,
  shell,
  sunlitWindow,
  truss,
  type Room,
} from './architecture'
import { artwork, HOUSE_KIT, OAK, pendant, plant, roundTable, sofa, UPHOLSTERY } from './furniture'

const CLAY = '#c47a55'

function lounge(building: Pen, floor: Pen, seed: number): void {
  rug(building.at(-10, 0, 130), [380, 240], cycle(['#e7dcc6', '#c9b79c', '#d9c1b0'], seed))
  plant(floor.at(-250, 0, -30).scaled(1.1), seed % 2 ? CLAY : WHITE)
  sofa(floor.at(-40, 0, 30), 3, cycle(UPHOLSTERY, seed * 3 + 3))
  sofa(floor.at(172, 0, 120).turned(-42), 1, cycle(UPHOLSTERY, seed * 3 + 2))
  plant(roundTable(floor.at(-30, 0, 185), 46, 32, OAK).scaled(0.24), WHITE)
}

export const loft: Room = (building, floor, seed) => {
  shell(building, cycle(['#efe9df', '#a9705a'], seed), '#cfa371', WHITE)
  floorboards(building)
  brickwork(building, '#d3c4b2')
  for (const x of [-250, 0, 250])
    sunlitWindow(building, { x, sill: 70, size: [180, 260], panes: [3, 4], frame: BLACK, outlook: 'city' })
  beams(building, '#8c6540')
  lounge(building, floor, seed)
}

export const home: Room = (building, floor, seed) => {
  shell(building, cycle(['#efe3d2', '#c3cfbd', '#e9cdbd'], seed), '#d2ab7c', '#fffaf0')
  floorboards(building)
  pane(building.at(0, 0, ROOM.back), [800, 14], '#faf6ee')
  sunlitWindow(building, {
    x: 165,
    sill: 14,
    size: [290, 290],
    panes: [3, 1],
    frame: '#faf6ee',
    outlook: 'garden',
  })
  for (const x of [5, 335]) curtain(building.at(x, 4, ROOM.back + 12), [70, 330], '#f7f1e6')
  for (const x of [-245, -125])
    artwork(building.at(x, 150, ROOM.back), cycle(UPHOLSTERY, seed + (x < -200 ? 1 : 0)))
  pendant(building.at(-40, 270, 60).scaled(1.3), '#e3c596')
  lounge(building, floor, seed)
}

export const warehouse: Room = (building, floor, seed) => {
  shell(building, cycle(['#a5613f', '#b7b2a8', '#8f5340'], seed), '#a19e98', '#5a5b5e')
  brickwork(building, '#dcc9b4')
  for (const x of [-270, -60])
    sunlitWindow(building, { x, sill: 120, size: [170, 190], panes: [4, 5], frame: BLACK, outlook: 'city' })
  const door = building.at(215, 0, ROOM.back)
  pane(door, [250, 290], BLACK)
  for (const y of steps(0, 266, 20))
    pane(door.at(0, y, 0), [234, 12.5], cycle(['#4f7d78', '#c9973c', '#55698a'], seed))
  for (const z of [-220, -90, 40]) truss(building, z)
  for (const x of [-170, 0, 170]) pendant(building.at(x, 275, -40), '#2f4a44')
  for (const x of [-320, 320]) block(building.at(x, 0, -60), [18, ROOM.height, 18], GRAPHITE)
  sofa(floor.at(-150, 0, -30).turned(14), 2, '#8a4a2a')
  const cases = floor.at(175, 0, 110).turned(-24).scaled(0.36)
  hardCase(cases, GRAPHITE)
  hardCase(cases.at(0, 118, 0).turned(12).scaled(0.8), '#d9a02f')
  softbox(floor.at(70, 0, -110).turned(-56).scaled(0.46), HOUSE_KIT)
}
