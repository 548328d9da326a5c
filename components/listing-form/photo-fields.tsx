import { useStore } from 'zustand'
import { useListingField, useListingForm } from '@/hooks/wizard/use-listing-form'
import { PhotoDropZone } from './photo-drop-zone'
import { PhotoGrid } from './photo-grid'
import { UploadRow } from './upload-row'

export function PhotoFields() {
  const { value, error, onChange } = useListingField('photos')
  const { uploads, add, retry, remove } = useStore(useListingForm().uploadQueue)

  return (
    <>
      <PhotoDropZone error={error} onFiles={add} />
      {uploads.length > 0 && (
        <ul aria-label="Uploads" className="space-y-2">
          {uploads.map((upload) => (
            <UploadRow
              key={upload.id}
              upload={upload}
              onRetry={() => retry(upload)}
              onRemove={() => remove(upload)}
            />
          ))}
        </ul>
      )}
      <PhotoGrid photos={value ?? []} onChange={onChange} />
    </>
  )
}
