'use client'

import clsx from 'clsx'
import { useRef, useState, type ReactNode } from 'react'
import { IconButton } from '@/components/ui/icon-button'
import { Photo } from '@/components/ui/photo'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { PublicListing } from '@/lib/api/contracts/listings'

const ARROW = 'absolute top-1/2 -translate-y-1/2 max-md:hidden'

interface GalleryProps extends Pick<PublicListing, 'photos' | 'name'> {
  /** Buttons for its corner. Given these, it also offers to enlarge the photos. */
  actions?: ReactNode
}

/** A strip that scrolls and snaps, so swiping needs no script. The buttons only scroll it. */
export function Gallery({ photos, name, actions }: GalleryProps) {
  const openPopup = useOpenPopup()
  const strip = useRef<HTMLDivElement>(null)
  const [shown, setShown] = useState(0)
  const hasSeveral = photos.length > 1

  function show(index: number) {
    const wrapped = (index + photos.length) % photos.length
    strip.current?.scrollTo({ left: wrapped * strip.current.clientWidth })
  }

  return (
    <div>
      <div className="relative max-md:-mx-4">
        <div
          ref={strip}
          role="group"
          aria-label="Photos"
          tabIndex={0}
          onScroll={({ currentTarget }) =>
            setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
          }
          className="flex aspect-photo snap-x snap-mandatory [scrollbar-width:none] overflow-x-auto overflow-y-hidden scroll-smooth bg-sunken md:rounded-sheet"
        >
          {photos.map((photo, index) => (
            <Photo
              key={photo.id}
              photo={photo}
              alt={`${name}, photo ${index + 1} of ${photos.length}`}
              sizes="(min-width: 1024px) 820px, 100vw"
              priority={index === 0}
              fit={photo.height >= photo.width ? 'contain' : 'cover'}
              className="shrink-0 snap-center snap-always"
            />
          ))}
        </div>
        {actions && (
          <div className="absolute top-4 right-4 flex gap-2 *:size-9 pointer-coarse:*:size-touch">
            {actions}
            <IconButton
              icon="arrow-expand-01"
              label="Enlarge photos"
              variant="secondary"
              size="sm"
              onClick={() => openPopup({ name: 'lightbox', title: name, photos, first: shown })}
            />
          </div>
        )}
        {hasSeveral && (
          <>
            <IconButton
              icon="arrow-left-01"
              label="Previous photo"
              variant="secondary"
              onClick={() => show(shown - 1)}
              className={clsx(ARROW, 'left-4')}
            />
            <IconButton
              icon="arrow-right-01"
              label="Next photo"
              variant="secondary"
              onClick={() => show(shown + 1)}
              className={clsx(ARROW, 'right-4')}
            />
            <p
              aria-hidden
              className="absolute right-4 bottom-4 rounded-full bg-ink/75 px-3 py-1 text-xs font-semibold text-white tabular-nums"
            >
              {shown + 1} / {photos.length}
            </p>
          </>
        )}
      </div>
      {hasSeveral && (
        <div className="mt-3 grid grid-cols-7 gap-3 max-md:hidden">
          {photos.map((photo, index) => (
            <button
              key={photo.id}
              type="button"
              aria-current={index === shown}
              onClick={() => show(index)}
              className="aspect-photo overflow-hidden rounded-control opacity-70 ring-ink transition hover:opacity-100 aria-[current=true]:opacity-100 aria-[current=true]:ring-2"
            >
              <Photo photo={photo} alt={`Show photo ${index + 1}`} sizes="110px" />
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
