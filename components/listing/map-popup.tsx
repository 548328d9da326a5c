import { useMemo } from 'react'
import { PinsMap } from '@/components/map/pins-map'
import { Dialog } from '@/components/ui/dialog'
import type { ListingLocation } from '@/lib/listing/fields'

const SUBURB_ZOOM = 13

export function MapPopup({ location, onClose }: { location: ListingLocation; onClose: () => void }) {
  const { suburb, post_code: postCode, coords } = location
  const pins = useMemo(() => [{ point: coords, text: suburb, title: suburb }], [coords, suburb])

  return (
    <Dialog
      open
      size="lg"
      title={`${suburb} ${postCode}`}
      description="You get the address once the owner accepts your request."
      onClose={onClose}
    >
      <PinsMap
        label={`Map of ${suburb}`}
        centre={coords}
        zoom={SUBURB_ZOOM}
        pins={pins}
        className="h-[min(28rem,55dvh)]"
      />
    </Dialog>
  )
}
