import { useState } from 'react'
import Cropper, { type Area, type MediaSize } from 'react-easy-crop'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Icon } from '@/components/ui/icon'
import { Notice } from '@/components/ui/notice'
import { useAvatar } from '@/hooks/accounts/profile/use-avatar'
import { AVATAR_SIDE, cropAvatar } from './crop-avatar'

const VIEWPORT = { width: AVATAR_SIDE, height: AVATAR_SIDE }
const MOST_ZOOM = 4
const KEYBOARD_STEP_PX = 10

export function AvatarCropDialog({ photoUrl, onClose }: { photoUrl: string; onClose: () => void }) {
  const { save } = useAvatar()
  const [crop, setCrop] = useState({ x: 0, y: 0 })
  const [zoom, setZoom] = useState(1)
  const [shown, setShown] = useState<MediaSize>()
  const [area, setArea] = useState<Area>()
  const [isUnreadable, setUnreadable] = useState(false)
  // Zoomed right out, the photo's shorter side just fills the circle.
  const leastZoom = shown ? Math.min(1, AVATAR_SIDE / Math.min(shown.width, shown.height)) : 1

  return (
    <ConfirmDialog
      open
      size="md"
      onClose={onClose}
      loading={save.isPending}
      title="Position your photo"
      description="Drag it, or use the arrow keys, until your face is in the circle."
      confirmLabel="Save photo"
      disabled={!area || isUnreadable}
      onConfirm={() => area && save.mutate(() => cropAvatar(photoUrl, area), { onSuccess: onClose })}
    >
      {isUnreadable ? (
        <Notice tone="error">This file could not be opened as a photo. Choose another PNG or JPEG.</Notice>
      ) : (
        <div className="mx-auto max-w-100">
          <div className="relative aspect-square overflow-hidden rounded-card bg-ink">
            <Cropper
              image={photoUrl}
              crop={crop}
              zoom={zoom}
              minZoom={leastZoom}
              maxZoom={MOST_ZOOM}
              aspect={1}
              cropShape="round"
              cropSize={VIEWPORT}
              objectFit="cover"
              showGrid={false}
              keyboardStep={KEYBOARD_STEP_PX}
              cropperProps={{ role: 'application', 'aria-label': 'Photo position' }}
              mediaProps={{ onError: () => setUnreadable(true) }}
              setMediaSize={setShown}
              onCropChange={setCrop}
              onZoomChange={setZoom}
              onCropAreaChange={(_, pixels) => setArea(pixels)}
            />
          </div>
          <div className="mt-2 flex items-center gap-3 text-muted">
            <Icon name="minus-sign" className="size-4" />
            <input
              type="range"
              aria-label="Zoom"
              min={leastZoom}
              max={MOST_ZOOM}
              step={0.05}
              value={zoom}
              onChange={(event) => setZoom(event.target.valueAsNumber)}
              className="h-touch min-w-0 flex-1 cursor-pointer accent-accent"
            />
            <Icon name="add-01" className="size-4" />
          </div>
        </div>
      )}
    </ConfirmDialog>
  )
}
