'use client'

import { lazy, Suspense, useState } from 'react'
import { Avatar } from '@/components/ui/avatar'
import { Icon } from '@/components/ui/icon'
import { useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { fileInput } from '@/hooks/ui/file-input'

const AvatarCropDialog = lazy(async () => ({
  default: (await import('./avatar-crop-dialog')).AvatarCropDialog,
}))

const ACCEPTED = ['image/png', 'image/jpeg']

const BADGE_SIZES = { md: 'size-5 *:size-3', xl: 'size-9 *:size-4.5' }

/** The member's own avatar, which opens the file picker and then the crop. */
export function AvatarUpload({ size = 'xl' }: { size?: keyof typeof BADGE_SIZES }) {
  const profile = useProfile()
  const showAlert = useShowAlert()
  const [photoUrl, setPhotoUrl] = useState<string | null>(null)
  if (!profile) return null

  function choose([file]: File[]) {
    if (!file) return
    if (ACCEPTED.includes(file.type)) setPhotoUrl(URL.createObjectURL(file))
    else showAlert({ type: 'error', text: 'Choose a PNG or JPEG photo' })
  }

  function close() {
    if (photoUrl) URL.revokeObjectURL(photoUrl)
    setPhotoUrl(null)
  }

  return (
    <>
      <label className="group relative flex shrink-0 cursor-pointer rounded-full has-focus-visible:focus-ring">
        <Avatar name={profile.name} src={profile.avatar} size={size} />
        <span
          className={`absolute -right-1 -bottom-1 grid place-items-center rounded-full border bg-surface shadow-card transition-colors group-hover:bg-sunken ${BADGE_SIZES[size]}`}
        >
          <Icon name="camera-01" />
        </span>
        <input
          aria-label="Change your photo"
          accept={ACCEPTED.join()}
          className="sr-only"
          {...fileInput(choose)}
        />
      </label>
      <Suspense>{photoUrl && <AvatarCropDialog photoUrl={photoUrl} onClose={close} />}</Suspense>
    </>
  )
}
