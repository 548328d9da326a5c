import { useHidingHeader } from '@/hooks/shell/use-hiding-header'
import { MapInView } from './map-in-view'
import { NavigationProgress } from './navigation-progress'

export default function Behaviours() {
  useHidingHeader()
  return (
    <>
      <NavigationProgress />
      <MapInView />
    </>
  )
}
