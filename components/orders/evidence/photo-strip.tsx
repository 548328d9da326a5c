import { useState } from 'react'
import { PrivatePhoto } from '@/components/photos/private-photo'
import { Dialog } from '@/components/ui/dialog'
import type { Order } from '@/lib/api/contracts/orders'
import type { OrderPhoto } from '@/lib/api/contracts/orders-parts'
import { formatInstant, formatTime } from '@/lib/calendar/format-day'
import { zoneName } from '@/lib/orders/wording'

export const THUMBNAIL_WIDTH = 320

interface PhotoStripProps {
  order: Order
  photos: OrderPhoto[]
  /** What they belong to, as in "Pickup". */
  subject: string
}

export function PhotoStrip({ order, photos, subject }: PhotoStripProps) {
  const [opened, setOpened] = useState<OrderPhoto | null>(null)
  const nameOf = (photo: OrderPhoto) =>
    `${subject} photo ${photos.findIndex(({ id }) => id === photo.id) + 1}`
  if (photos.length === 0) return null

  return (
    <>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-2">
        {photos.map((photo) => (
          <li key={photo.id}>
            <button
              type="button"
              className="block w-full cursor-zoom-in rounded-control"
              onClick={() => setOpened(photo)}
            >
              <PrivatePhoto
                photo={photo}
                width={THUMBNAIL_WIDTH}
                alt={nameOf(photo)}
                className="aspect-photo w-full rounded-control"
              />
            </button>
            <time dateTime={photo.uploaded_at} className="mt-1 block text-xs text-muted">
              {formatTime(photo.uploaded_at, order.time_zone)}
            </time>
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog
          open
          size="calendar"
          onClose={() => setOpened(null)}
          title={nameOf(opened)}
          description={`Uploaded ${formatInstant(opened.uploaded_at, order.time_zone)} (${zoneName(order)})`}
        >
          <PrivatePhoto
            photo={opened}
            alt={nameOf(opened)}
            className="aspect-photo w-full rounded-control bg-sunken object-contain"
          />
        </Dialog>
      )}
    </>
  )
}
