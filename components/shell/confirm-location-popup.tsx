import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { useSetLocation } from '@/hooks/search/use-set-location'
import type { ListingLocation } from '@/lib/listings/listing'
import { placeOf } from '@/lib/places/default-location'

export function ConfirmLocationPopup({
  location,
  onClose,
}: {
  location: ListingLocation
  onClose: () => void
}) {
  const setLocation = useSetLocation()
  function accept() {
    setLocation(placeOf(location))
    onClose()
  }

  return (
    <Dialog
      open
      title={`Would you like to change your location to: ${location.suburb} ${location.post_code}`}
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" className="max-w-20" onClick={onClose}>
            No
          </Button>
          <Button className="max-w-20" onClick={accept}>
            Yes
          </Button>
        </>
      }
    />
  )
}
