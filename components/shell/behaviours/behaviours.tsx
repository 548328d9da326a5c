import { useCityLinks } from '@/hooks/shell/use-city-links'
import { useHidingHeader } from '@/hooks/shell/use-hiding-header'
import { useLocationQuestion } from '@/hooks/shell/use-location-question'
import { MapInView } from './map-in-view'
import { NavigationProgress } from './navigation-progress'

export default function Behaviours() {
  useCityLinks()
  useHidingHeader()
  useLocationQuestion()
  return (
    <>
      <NavigationProgress />
      <MapInView />
    </>
  )
}
