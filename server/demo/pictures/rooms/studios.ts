import { block } from '../drawing/blocks'
import { darken, GRAPHITE, lighten, STEEL, WHITE } from '../drawing/colour'
import { post, rod } from '../drawing/cylinders'
import { cycle, steps } from '../drawing/geometry'
import type { Pen } from '../drawing/pen'
import { decal, pane } from '../drawing/surfaces'
import { disc } from '../drawing/svg'
import { hardCase } from '../gear/accessories'
import { studioMicrophone } from '../gear/audio'
import { cinemaCamera } from '../gear/cameras'
import { lightTube, panelHead } from '../gear/leds'
import { softbox } from '../gear/lights'
import { stand } from '../gear/parts'
import { brickwork, cove, curtain, floorboards, ROOM, rug, shell, truss, type Room } from './architecture'
import { HOUSE_KIT, OAK, pendant, plant, roundTable, sofa, spotlight, stool, UPHOLSTERY } from './furniture'

function lightingPair(floor: Pen): void {
  softbox(floor.at(-235, 0, 10).turned(62).scaled(0.5), HOUSE_KIT)
  panelHead(
    stand(floor.at(235, 0, -10), 125, 50, 2.4)
      .turned(-42)
      .scaled(0.36),
    HOUSE_KIT,
  )
}

function cameraOnSticks(floor: Pen, turn: number): void {
  cinemaCamera(stand(floor, 112, 52, 2.6).turned(turn).scaled(0.24), HOUSE_KIT)
}

export const cyclorama: Room = (building, floor, seed) => {
  shell(building, cycle(['#cfcac2', '#b9c2c0', '#d8c9b6'], seed), '#b5b0a8')
  cove(building, 660, '#f7f6f2', 210)
  truss(building, -170)
  truss(building, -20)
  post(floor.at(62, 0, -70), 30, 84, cycle(UPHOLSTERY, seed + 2))
  sofa(floor.at(-36, 0, -20).turned(18), 1, cycle(UPHOLSTERY, seed))
  lightingPair(floor)
}

export const paperStudio: Room = (building, floor, seed) => {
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

export const greenScreen: Room = (building, floor) => {
  shell(building, '#33373d', '#55585c')
  cove(building, 680, '#35b45f', 170)
  truss(building, -120, STEEL)
  for (const x of [-200, 0, 200]) spotlight(building.at(x, 312, -120), 312, -x / 5, '#eaffdc')
  stool(floor.at(-30, 0, -40))
  lightingPair(floor)
  cameraOnSticks(floor.at(85, 0, 130), -70)
}

export const blackoutStage: Room = (building, floor, seed) => {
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

export const podcastRoom: Room = (building, floor, seed) => {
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
