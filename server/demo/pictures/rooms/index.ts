import { block } from '../drawing/blocks'
import { BLACK, darken, GRAPHITE, lighten, RED, STEEL, WHITE } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import { cycle, steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, pane } from '../drawing/surfaces'
import { disc } from '../drawing/svg'
import { hardCase } from '../gear/accessories'
import { studioMicrophone } from '../gear/audio'
import { cinemaCamera } from '../gear/cameras'
import { ledPanel, lightTube, softbox } from '../gear/lights'
import { stand } from '../gear/parts'
import {
  beams,
  brickwork,
  cove,
  curtain,
  floorboards,
  ROOM,
  rug,
  shell,
  sunlitWindow,
  truss,
} from './architecture'
import { artwork, OAK, pendant, plant, roundTable, sofa, spotlight, stool } from './furniture'

/** `building` takes the walls and all that is fixed to them; what goes on `floor` casts a shadow. */
export type Room = (building: Pen, floor: Pen, seed: number) => void

const HOUSE_KIT = { body: BLACK, accent: RED, seed: 1 }
const UPHOLSTERY = ['#b8623a', '#3f6b5c', '#d1a040', '#4a6488', '#c48b80']
const CLAY = '#c47a55'

function lightingPair(floor: Pen): void {
  softbox(floor.at(-235, 0, 10).turned(62).scaled(0.5), HOUSE_KIT)
  ledPanel(
    stand(floor.at(240, 0, -10), 110, 50, 2.4)
      .at(0, -26, 0)
      .turned(-42)
      .scaled(0.36),
    HOUSE_KIT,
  )
}

function cameraOnSticks(floor: Pen, turn: number): void {
  cinemaCamera(stand(floor, 112, 52, 2.6).turned(turn).scaled(0.24), HOUSE_KIT)
}

const cyclorama: Room = (building, floor, seed) => {
  shell(building, cycle(['#cfcac2', '#b9c2c0', '#d8c9b6'], seed), '#b5b0a8')
  cove(building, 660, '#f7f6f2', 210)
  truss(building, -170)
  truss(building, -20)
  post(floor.at(62, 0, -70), 30, 84, cycle(UPHOLSTERY, seed + 2))
  sofa(floor.at(-36, 0, -20).turned(18), 1, cycle(UPHOLSTERY, seed))
  lightingPair(floor)
}

const paperStudio: Room = (building, floor, seed) => {
  const paper = cycle(['#e3a08a', '#e9bd5c', '#93b7a6', '#9db7d6'], seed)
  shell(building, '#ece7de', '#cfae85')
  floorboards(building)
  brickwork(building, '#b9b1a4')
  cove(building, 380, paper, 130)
  rod(building, [-200, 332, -288], [200, 332, -288], 8, paper)
  for (const [index, colour] of UPHOLSTERY.entries())
    post(floor.at(270 + index * 20, 0, -270), 8, 250 - (index % 3) * 22, colour)
  plant(floor.at(-330, 0, -240).scaled(1.2), WHITE)
  block(floor.at(48, 0, -70).turned(-24), [56, 92, 56], WHITE)
  stool(floor.at(-34, 0, -10))
  lightingPair(floor)
}

const greenScreen: Room = (building, floor) => {
  shell(building, '#33373d', '#55585c')
  cove(building, 680, '#35b45f', 170)
  truss(building, -120, STEEL)
  for (const x of [-200, 0, 200]) spotlight(building.at(x, 312, -120), 312, -x / 5, '#eaffdc')
  stool(floor.at(-30, 0, -40))
  lightingPair(floor)
  cameraOnSticks(floor.at(85, 0, 130), -70)
}

const blackoutStage: Room = (building, floor, seed) => {
  const [left, right] = cycle(
    [
      ['#ff9d4d', '#3fc1e8'],
      ['#ff5fa8', '#6f8bff'],
      ['#52e0c0', '#ffc46b'],
    ] as const,
    seed,
  )
  shell(building, '#1a1b22', '#24252c')
  curtain(building.at(0, 0, ROOM.back), [800, 370], '#23242e')
  truss(building, -110, '#777c86')
  for (const x of [-300, -200, 200, 300]) lightTube(building.at(x, 0, -240), 170, x < 0 ? left : right)
  spotlight(building.at(-220, 312, -110), 312, 140, left)
  spotlight(building.at(220, 312, -110), 312, -140, right)
  spotlight(building.at(0, 312, -110), 312, 0, '#fff1d6')
  sofa(floor.at(0, 0, -90).turned(-12), 1, cycle(UPHOLSTERY, seed))
  hardCase(floor.at(-215, 0, 90).turned(24).scaled(0.34), GRAPHITE)
  cameraOnSticks(floor.at(175, 0, 110), -62)
}

const podcastRoom: Room = (building, floor, seed) => {
  const wall = cycle(['#27474a', '#4a2f3c', '#2c3654'], seed)
  const seats = cycle(['#c9803f', '#d9b98c', '#b85c44'], seed)
  shell(building, wall, '#7a5638')
  floorboards(building)
  for (const x of steps(-170, 170, 25)) pane(building.at(x, 0, ROOM.back), [9, ROOM.height], OAK)
  for (const x of [-330, -250, 250, 330]) {
    for (const y of [90, 190]) block(building.at(x, y, ROOM.back + 4), [68, 88, 8], lighten(wall, 0.12), 4)
  }
  decal(building.at(0, 190, ROOM.back), disc([0, 0], 300, building.paints.glow('#ffb866', 0.4)))
  for (const x of [-195, 195]) lightTube(building.at(x, 0, -280), 210, '#ffb866')
  rug(building.at(0, 0, 130), [460, 300], darken(wall, 0.05))
  for (const x of [-80, 80]) pendant(building.at(x, 232, 40), '#c99a4e')
  plant(floor.at(-270, 0, -110).scaled(1.25), WHITE)
  for (const side of [-1, 1]) sofa(floor.at(side * 135, 0, 90).turned(-side * 32), 1, seats)
  const desk = roundTable(floor.at(0, 0, 170), 66, 62, OAK)
  for (const side of [-1, 1])
    studioMicrophone(
      desk
        .at(side * 30, 0, 0)
        .turned(side * 62)
        .scaled(0.26),
      { ...HOUSE_KIT, accent: STEEL },
    )
}

function lounge(building: Pen, floor: Pen, seed: number): void {
  rug(building.at(-10, 0, 130), [380, 240], cycle(['#e7dcc6', '#c9b79c', '#d9c1b0'], seed))
  plant(floor.at(-250, 0, -30).scaled(1.1), seed % 2 ? CLAY : WHITE)
  sofa(floor.at(-40, 0, 30), 3, cycle(UPHOLSTERY, seed))
  sofa(floor.at(185, 0, 130).turned(-42), 1, cycle(UPHOLSTERY, seed + 2))
  plant(roundTable(floor.at(-30, 0, 185), 46, 32, OAK).scaled(0.24), WHITE)
}

const loft: Room = (building, floor, seed) => {
  shell(building, cycle(['#efe9df', '#a9705a'], seed), '#cfa371', WHITE)
  floorboards(building)
  brickwork(building, '#d3c4b2')
  for (const x of [-250, 0, 250])
    sunlitWindow(building, { x, sill: 70, size: [180, 260], panes: [3, 4], frame: BLACK, outlook: 'city' })
  beams(building, '#8c6540')
  lounge(building, floor, seed)
}

const home: Room = (building, floor, seed) => {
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

const warehouse: Room = (building, floor, seed) => {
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

export const ROOMS = {
  cyclorama,
  'paper-studio': paperStudio,
  'green-screen': greenScreen,
  'blackout-stage': blackoutStage,
  'podcast-room': podcastRoom,
  loft,
  home,
  warehouse,
}
