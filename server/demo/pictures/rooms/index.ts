import { home, loft, warehouse } from './locations'
import { blackoutStage, cyclorama, greenScreen, paperStudio, podcastRoom } from './studios'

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
