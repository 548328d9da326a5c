import { useSortable } from '@dnd-kit/sortable'
import { CSS } from '@dnd-kit/utilities'
import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { Photo as StoredPhoto } from '@/lib/api/contracts/photos'

interface Props {
  photo: StoredPhoto
  alt: string
  canReorder: boolean
  children: ReactNode
}

export function SortablePhoto({ photo, alt, canReorder, children }: Props) {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id: photo.id })
  return (
    <li
      ref={setNodeRef}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx(
        'relative rounded-card border bg-surface',
        isDragging && 'z-10 opacity-90 shadow-overlay',
      )}
    >
      <div
        {...listeners}
        className={clsx(
          'relative aspect-photo overflow-hidden rounded-t-[inherit] select-none',
          canReorder ? 'cursor-grab active:cursor-grabbing' : 'rounded-b-[inherit]',
        )}
      >
        <Photo
          photo={photo}
          alt={alt}
          sizes="(min-width: 560px) 220px, 50vw"
          className="pointer-events-none"
        />
        {/* A finger drags from here, and scrolls the page from anywhere else. */}
        {canReorder && (
          <span title="Drag to reorder" className="absolute bottom-0 left-0 touch-none p-2">
            <span className="grid size-8 place-items-center rounded-full bg-surface/90 shadow-card">
              <Icon name="drag-drop-vertical" className="size-4.5 stroke-2" />
            </span>
          </span>
        )}
      </div>
      {children}
    </li>
  )
}
