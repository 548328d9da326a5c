import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { PrivatePhoto } from '@/components/photos/private-photo'
import { UploadRow } from '@/components/photos/upload-row'
import { buttonStyle } from '@/components/ui/button-style'
import { CHOICE_INPUT_STYLE } from '@/components/ui/chip'
import { labelStyle } from '@/components/ui/fields/field'
import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import type { IconName } from '@/components/ui/icon-names'
import type { EvidencePhotos } from '@/hooks/orders/use-evidence-photos'
import { fileInput } from '@/hooks/ui/file-input'
import { THUMBNAIL_WIDTH } from './photo-strip'

interface FileButtonProps extends ComponentProps<'input'> {
  icon: IconName
  label: string
  onFiles: (files: File[]) => void
}

function FileButton({ icon, label, onFiles, className, ...input }: FileButtonProps) {
  return (
    <label
      className={buttonStyle({
        variant: 'secondary',
        className: clsx('relative flex-1 px-2! has-focus-visible:focus-ring', className),
      })}
    >
      <Icon name={icon} />
      {label}
      <input className={clsx(CHOICE_INPUT_STYLE, 'file:cursor-pointer')} {...fileInput(onFiles)} {...input} />
    </label>
  )
}

export function PhotoPicker({ evidence, hint }: { evidence: EvidencePhotos; hint: string }) {
  const { photos, setPhotos, queue } = evidence
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className={labelStyle()}>Photos</legend>
      <div className="flex gap-3">
        <FileButton
          icon="camera-01"
          label="Take a photo"
          accept="image/*"
          capture="environment"
          className="lg:pointer-fine:hidden"
          onFiles={queue.add}
        />
        <FileButton
          icon="image-add-01"
          label="Choose photos"
          accept="image/*,.heic,.heif"
          multiple
          onFiles={queue.add}
        />
      </div>
      <ul className="space-y-2 empty:hidden">
        {queue.uploads.map((upload) => (
          <UploadRow key={upload.id} upload={upload} queue={queue} />
        ))}
      </ul>
      <ul className="grid grid-cols-3 gap-2 empty:hidden">
        {photos.map((photo, index) => (
          <li key={photo.id} className="relative">
            <PrivatePhoto
              photo={photo}
              width={THUMBNAIL_WIDTH}
              alt={`Photo ${index + 1}`}
              className="aspect-square w-full rounded-control"
            />
            <IconButton
              icon="cancel-01"
              size="sm"
              variant="secondary"
              label={`Remove photo ${index + 1}`}
              className="absolute top-1 right-1"
              onClick={() => setPhotos(photos.filter(({ id }) => id !== photo.id))}
            />
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">{hint} Only the two of you and our team can open them.</p>
    </fieldset>
  )
}
