import { useStore } from 'zustand'
import { PhotoDropZone } from '@/components/photos/photo-drop-zone'
import { UploadRow } from '@/components/photos/upload-row'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { PhotoGrid } from './photo-grid'

export function PhotoFields() {
  const { value, error, onChange } = useListingField('photos')
  const queue = useStore(useListingForm().uploadQueue)

  return (
    <>
      <PhotoDropZone error={error} onFiles={queue.add} />
      {queue.uploads.length > 0 && (
        <ul aria-label="Uploads" className="space-y-2">
          {queue.uploads.map((upload) => (
            <UploadRow key={upload.id} upload={upload} queue={queue} />
          ))}
        </ul>
      )}
      <PhotoGrid photos={value ?? []} onChange={onChange} />
    </>
  )
}
