import { DraggablePin } from '@/components/map/draggable-pin'
import { MapView } from '@/components/map/map-view'
import type { Point } from '@/lib/distance'

const STREET_ZOOM = 15

export function PinMap({ point, onMove }: { point: Point; onMove: (point: Point) => void }) {
  return (
    <MapView label="Map" centre={point} zoom={STREET_ZOOM} className="h-80">
      <DraggablePin label="Pin" point={point} onMove={onMove} />
    </MapView>
  )
}
