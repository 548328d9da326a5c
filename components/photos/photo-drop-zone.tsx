import clsx from 'clsx'
import { CHOICE_INPUT_STYLE } from '@/components/ui/chip'
import { FieldMessages, useFieldControl } from '@/components/ui/fields/field'
import { Icon } from '@/components/ui/icon'
import { PHOTO_MEGABYTES } from '@/hooks/photos/upload-queue'
import { useFileDrop } from '@/hooks/ui/use-file-drop'
import { LIMITS } from '@/lib/site/limits'

// Some systems know no media type for HEIC, so its extensions are named too.
export const ACCEPTED_PHOTOS = 'image/jpeg,image/png,image/webp,image/avif,image/heic,image/heif,.heic,.heif'

interface Props {
  error?: string
  onFiles: (files: File[]) => void
}

export function PhotoDropZone({ error, onFiles }: Props) {
  const control = useFieldControl({ error })
  const { isDraggedOver, area, input } = useFileDrop(onFiles)

  return (
    <div>
      <div
        className={clsx(
          'relative flex flex-col items-center rounded-card border-2 border-dashed px-6 py-8 text-center transition-colors hover:border-accent has-focus-visible:focus-ring',
          isDraggedOver
            ? 'border-accent bg-accent-soft'
            : ['bg-surface', error ? 'border-danger' : 'border-ink/20'],
        )}
        {...area}
      >
        <span className="grid size-12 place-items-center rounded-full bg-accent-soft text-accent">
          <Icon name="image-add-01" className="size-6" />
        </span>
        <p className="mt-3 font-semibold">
          Choose photos<span className="pointer-coarse:hidden"> or drop them here</span>
        </p>
        <p className="mt-1 text-sm text-balance text-muted">
          Up to {LIMITS.photosPerListing} photos of {PHOTO_MEGABYTES} MB each: JPEG, PNG, WebP, AVIF or HEIC
        </p>
        <input
          aria-label="Choose photos"
          multiple
          accept={ACCEPTED_PHOTOS}
          className={clsx(CHOICE_INPUT_STYLE, 'file:cursor-pointer')}
          {...input}
          {...control}
        />
      </div>
      <FieldMessages controlId={control.id} error={error} />
    </div>
  )
}
