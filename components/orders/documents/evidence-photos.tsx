import { PrivatePhoto } from '@/components/photos/private-photo'
import type { OrderPhoto } from '@/lib/api/contracts/orders-parts'
import { formatInstant } from '@/lib/calendar/format-day'

/** Enough for half a printed page. */
const PRINT_WIDTH = 960

interface EvidencePhotosProps {
  photos: OrderPhoto[]
  /** What they belong to, for their alternative text. */
  subject: string
  timeZone: string
}

export function EvidencePhotos({ photos, subject, timeZone }: EvidencePhotosProps) {
  if (photos.length === 0) return null
  return (
    <div className="mt-3 grid gap-3 sm:grid-cols-2 print:grid-cols-2">
      {photos.map(({ id, url, uploaded_at }, index) => (
        <figure key={id} className="min-w-0 break-inside-avoid">
          <PrivatePhoto
            photo={{ url: `${url}?width=${PRINT_WIDTH}` }}
            alt={`${subject}, photo ${index + 1}`}
            className="aspect-photo w-full rounded-md bg-sunken object-contain"
          />
          <figcaption className="mt-1 text-xs text-muted">
            Uploaded {formatInstant(uploaded_at, timeZone)}
          </figcaption>
        </figure>
      ))}
    </div>
  )
}
