import { useEffect, useState } from 'react'
import { Dialog } from '@/components/ui/dialog'
import { IconButton } from '@/components/ui/icon-button'
import { Photo } from '@/components/ui/photo'
import type { Photo as StoredPhoto } from '@/lib/api/contracts/photos'

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

interface Props {
  title: string
  photos: StoredPhoto[]
  first: number
  onClose: () => void
}

/** Each photo whole and as large as the window allows. */
export function LightboxPopup({ title, photos, first, onClose }: Props) {
  const [steps, setSteps] = useState(first)
  const index = ((steps % photos.length) + photos.length) % photos.length
  const photo = photos[index]
  const place = `${index + 1} of ${photos.length}`

  useEffect(() => {
    const step = ({ key }: KeyboardEvent) => setSteps((taken) => taken + (STEPS[key] ?? 0))
    addEventListener('keydown', step)
    return () => removeEventListener('keydown', step)
  }, [])

  return (
    <Dialog open size="full" title={title} onClose={onClose}>
      <div className="flex h-full flex-col gap-4">
        <div className="min-h-0 flex-1">
          {photo && (
            <Photo key={photo.id} photo={photo} alt={`Photo ${place}`} sizes="100vw" fit="contain" priority />
          )}
        </div>
        {photos.length > 1 && (
          <div className="flex items-center justify-center gap-6">
            <IconButton
              icon="arrow-left-01"
              label="Previous photo"
              variant="secondary"
              onClick={() => setSteps(steps - 1)}
            />
            <p aria-live="polite" className="text-sm font-semibold tabular-nums">
              {place}
            </p>
            <IconButton
              icon="arrow-right-01"
              label="Next photo"
              variant="secondary"
              onClick={() => setSteps(steps + 1)}
            />
          </div>
        )}
      </div>
    </Dialog>
  )
}
