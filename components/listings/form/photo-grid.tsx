import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core'
import { SortableContext } from '@dnd-kit/sortable'
import { useRef, useState, type MouseEvent } from 'react'
import { flushSync } from 'react-dom'
import { Badge } from '@/components/ui/badge'
import { IconButton } from '@/components/ui/icon-button'
import type { Photo as StoredPhoto } from '@/lib/api/contracts/photos'
import { SortablePhoto } from './sortable-photo'

interface Props {
  photos: StoredPhoto[]
  onChange: (photos: StoredPhoto[]) => void
}

/** The grid announces a move itself, in the same words whether it came by a drag or a button. */
const silent = () => undefined
const announcements = { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent }

export function PhotoGrid({ photos, onChange }: Props) {
  const [announcement, setAnnouncement] = useState('')
  const list = useRef<HTMLOListElement>(null)
  // The keyboard and screen readers have each photo's buttons.
  const sensors = useSensors(useSensor(PointerSensor))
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

  function drop({ active, over }: DragEndEvent) {
    const photo = photos.find(({ id }) => id === active.id)
    const index = photos.findIndex(({ id }) => id === over?.id)
    if (photo && index >= 0 && photos[index] !== photo) move(photo, index)
  }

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
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        accessibility={{ announcements }}
        onDragEnd={drop}
      >
        <SortableContext items={photos} disabled={!canReorder}>
          <ol
            ref={list}
            tabIndex={-1}
            aria-label="Photos"
            className="grid grid-cols-2 gap-3 outline-none sm:grid-cols-3"
          >
            {photos.map((photo, index) => (
              <SortablePhoto key={photo.id} photo={photo} alt={`Photo ${index + 1}`} canReorder={canReorder}>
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
              </SortablePhoto>
            ))}
          </ol>
        </SortableContext>
      </DndContext>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </div>
  )
}
