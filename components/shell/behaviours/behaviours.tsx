import { useHidingHeader } from '@/hooks/shell/use-hiding-header'
import { MapInView } from './map-in-view'

export default function Behaviours() {
  useHidingHeader()
  return <MapInView />
}
