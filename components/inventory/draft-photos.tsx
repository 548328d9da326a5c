import clsx from 'clsx'
import { useRef, type ComponentProps } from 'react'
import { ACCEPTED_PHOTOS } from '@/components/photos/photo-drop-zone'
import { CHOICE_INPUT_STYLE } from '@/components/ui/chip'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { Photo as StoredPhoto } from '@/lib/api/contracts/photos'

interface Props {
  name: string
  photos: StoredPhoto[]
  input: ComponentProps<'input'>
  onChange: (photos: StoredPhoto[]) => void
}

export function DraftPhotos({ name, photos, input, onChange }: Props) {
  const picker = useRef<HTMLInputElement>(null)
  const [cover] = photos

  function remove(photo: StoredPhoto) {
    onChange(photos.filter(({ id }) => id !== photo.id))
    picker.current?.focus()
  }

  return (
    <>
      <div
        className={clsx(
          'relative grid place-items-center overflow-hidden rounded-control text-sm font-semibold has-focus-visible:focus-ring',
          cover
            ? 'aspect-photo'
            : 'min-h-28 border-2 border-dashed border-ink/20 transition-colors hover:border-accent sm:aspect-photo',
        )}
      >
        {cover && (
          <Photo photo={cover} alt="" sizes="(min-width: 640px) 360px, 100vw" className="absolute inset-0" />
        )}
        <span
          className={clsx(
            'flex items-center gap-2',
            cover
              ? 'absolute right-2 bottom-2 rounded-full bg-surface/95 px-3 py-1.5 shadow-card'
              : 'flex-col',
          )}
        >
          <Icon name="image-add-01" className={clsx('text-accent', !cover && 'size-7')} />
          <span>Add photos{!cover && <span className="pointer-coarse:hidden"> or drop them here</span>}</span>
        </span>
        <input
          {...input}
          ref={picker}
          multiple
          accept={ACCEPTED_PHOTOS}
          aria-label={`Add photos to ${name}`}
          className={clsx(CHOICE_INPUT_STYLE, 'file:cursor-pointer')}
        />
      </div>
      {cover && (
        <ul aria-label={`Photos of ${name}`} className="flex flex-wrap gap-2">
          {photos.map((photo, index) => (
            <li key={photo.id} className="relative size-14">
              <Photo photo={photo} alt={`Photo ${index + 1}`} sizes="56px" className="rounded-lg" />
              <button
                type="button"
                aria-label={`Remove photo ${index + 1} of ${name}`}
                className="absolute -top-2 -right-2 grid size-8 place-items-center rounded-full"
                onClick={() => remove(photo)}
              >
                <Icon name="cancel-01" className="size-6 rounded-full bg-ink stroke-2 p-1 text-white" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}
