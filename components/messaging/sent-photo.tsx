import { useState } from 'react'
import { PrivatePhoto } from '@/components/photos/private-photo'
import { Dialog } from '@/components/ui/dialog'
import type { ChatPhoto } from '@/lib/api/contracts/messaging'

/** Twice a bubble's width, for dense screens. */
const THUMBNAIL_WIDTH = 560
const TALLEST = 3 / 4
const WIDEST = 2

export function SentPhoto({ photo, title }: { photo: ChatPhoto; title: string }) {
  const [isOpen, setOpen] = useState(false)
  const aspectRatio = Math.min(WIDEST, Math.max(TALLEST, photo.width / photo.height))
  return (
    <>
      <button
        type="button"
        aria-label={`${title}: enlarge`}
        aria-haspopup="dialog"
        className="relative block w-full cursor-zoom-in overflow-hidden rounded-control bg-sunken"
        style={{ aspectRatio }}
        onClick={() => setOpen(true)}
      >
        <PrivatePhoto
          photo={photo}
          alt={title}
          width={THUMBNAIL_WIDTH}
          className="absolute inset-0 size-full"
        />
      </button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title={title} size="full">
        <PrivatePhoto photo={photo} alt={title} className="size-full object-contain" />
      </Dialog>
    </>
  )
}
