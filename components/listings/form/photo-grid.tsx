import clsx from 'clsx'
import { useRef, useState, type MouseEvent } from 'react'
import { flushSync } from 'react-dom'
import { Badge } from '@/components/ui/badge'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { Photo } from '@/components/ui/photo'
import { useDragToReorder } from '@/hooks/listings/form/use-drag-to-reorder'
import type { Photo as StoredPhoto } from '@/lib/api/contracts/photos'

interface Props {
  photos: StoredPhoto[]
  onChange: (photos: StoredPhoto[]) => void
}

/** A finger drags from here, and scrolls the page from anywhere else. */
const DragHandle = () => (
  <span title="Drag to reorder" className="absolute bottom-0 left-0 touch-none p-2">
    <span className="grid size-8 place-items-center rounded-full bg-surface/90 shadow-card">
      <Icon name="drag-drop-vertical" className="size-4.5 stroke-2" />
    </span>
  </span>
)

export function PhotoGrid({ photos, onChange }: Props) {
  const [announcement, setAnnouncement] = useState('')
  const list = useRef<HTMLOListElement>(null)
  const canReorder = photos.length > 1
  const without = (photo: StoredPhoto) => photos.filter(({ id }) => id !== photo.id)

  function remove(photo: StoredPhoto) {
    onChange(without(photo))
    setAnnouncement('Photo removed')
    list.current?.focus({ preventScroll: true })
  }

  function move(photo: StoredPhoto, index: number, button?: HTMLElement) {
    const reordered = without(photo)
    reordered.splice(index, 0, photo)
    // An element that is moved in the document loses the focus.
    flushSync(() => onChange(reordered))
    button?.focus()
    setAnnouncement(index === 0 ? 'Now the cover' : `Now photo ${index + 1} of ${photos.length}`)
  }

  const { drag, dragHandlers } = useDragToReorder(list, (from, to) => {
    const photo = photos[from]
    if (photo) move(photo, to)
  })

  // aria-disabled, because a button that becomes disabled drops the keyboard's focus.
  function moveTo(photo: StoredPhoto, index: number) {
    const isPossible = index >= 0 && index < photos.length && photos[index] !== photo
    return {
      size: 'sm',
      'aria-disabled': !isPossible,
      onClick: (event: MouseEvent<HTMLElement>) => isPossible && move(photo, index, event.currentTarget),
    } as const
  }

  return (
    <div>
      <ol
        ref={list}
        tabIndex={-1}
        aria-label="Photos"
        className="grid grid-cols-2 gap-3 outline-none sm:grid-cols-3"
      >
        {photos.map((photo, index) => (
          <li
            key={photo.id}
            className={clsx(
              'relative rounded-card border bg-surface',
              drag?.to === index && 'outline-2 outline-offset-2 outline-accent outline-dashed',
            )}
          >
            <div
              {...dragHandlers(index)}
              style={
                drag?.from === index ? { translate: `${drag.offset.x}px ${drag.offset.y}px` } : undefined
              }
              className={clsx(
                'relative aspect-photo overflow-hidden select-none',
                drag?.from === index
                  ? 'z-10 scale-90 cursor-grabbing rounded-card opacity-90 shadow-overlay'
                  : ['rounded-t-[inherit]', canReorder ? 'cursor-grab' : 'rounded-b-[inherit]'],
              )}
            >
              <Photo
                photo={photo}
                alt={`Photo ${index + 1}`}
                sizes="(min-width: 560px) 220px, 50vw"
                className="pointer-events-none"
              />
              {canReorder && <DragHandle />}
            </div>
            {index === 0 && (
              <Badge tone="accent" className="pointer-events-none absolute top-2 left-2">
                Cover
              </Badge>
            )}
            {canReorder && (
              <div className="flex justify-between p-1">
                <IconButton
                  icon="arrow-left-02"
                  label={`Move photo ${index + 1} earlier`}
                  {...moveTo(photo, index - 1)}
                />
                <IconButton
                  icon="star"
                  title="Make this the cover"
                  label={`Make photo ${index + 1} the cover`}
                  {...moveTo(photo, 0)}
                />
                <IconButton
                  icon="arrow-right-02"
                  label={`Move photo ${index + 1} later`}
                  {...moveTo(photo, index + 1)}
                />
              </div>
            )}
            <IconButton
              icon="delete-02"
              variant="secondary"
              size="sm"
              label={`Remove photo ${index + 1}`}
              className="absolute top-2 right-2"
              onClick={() => remove(photo)}
            />
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </div>
  )
}
