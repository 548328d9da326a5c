import clsx from 'clsx'
import { useCallback, useState } from 'react'
import { Icon } from '@/components/ui/icon'

/** A photo that has not left the device. Most browsers cannot draw HEIC, which gets an icon instead. */
export function FilePreview({ file, className }: { file?: File; className: string }) {
  const [isUndrawable, setUndrawable] = useState(false)
  const show = useCallback(
    (image: HTMLImageElement | null) => {
      if (!image || !file) return
      const objectUrl = URL.createObjectURL(file)
      image.src = objectUrl
      return () => URL.revokeObjectURL(objectUrl)
    },
    [file],
  )

  if (file && !isUndrawable) {
    return (
      <img
        ref={show}
        alt={file.name}
        className={clsx('object-cover', className)}
        onError={() => setUndrawable(true)}
      />
    )
  }
  return (
    <span
      role="img"
      aria-label={file?.name ?? 'Photo'}
      className={clsx('grid place-items-center bg-sunken text-muted', className)}
    >
      <Icon name="image-01" />
    </span>
  )
}
