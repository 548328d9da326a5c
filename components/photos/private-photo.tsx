'use client'

import clsx from 'clsx'
import { useCallback } from 'react'
import { Icon } from '@/components/ui/icon'
import { Skeleton } from '@/components/ui/skeleton'
import { usePrivatePhoto } from '@/hooks/photos/use-private-photo'

interface PrivatePhotoProps {
  photo: { url: string }
  alt: string
  /** The least width wanted, in pixels. Without it the largest size is fetched. */
  width?: number
  /** Gives it its size. The picture covers that box unless this says `object-contain`. */
  className?: string
}

/** A handover or claim photo, which only the order's parties and the operator can open. */
export function PrivatePhoto({ photo, alt, width, className }: PrivatePhotoProps) {
  const { data: picture, isError } = usePrivatePhoto(width ? `${photo.url}?width=${width}` : photo.url)

  const show = useCallback(
    (image: HTMLImageElement | null) => {
      if (!image || !picture) return
      const objectUrl = URL.createObjectURL(picture)
      image.src = objectUrl
      return () => URL.revokeObjectURL(objectUrl)
    },
    [picture],
  )

  if (picture) return <img ref={show} alt={alt} className={clsx('preset:object-cover', className)} />
  if (!isError) return <Skeleton className={className} />
  return (
    <span
      role="img"
      aria-label={`${alt} could not be loaded`}
      className={clsx('grid place-items-center bg-sunken text-muted', className)}
    >
      <Icon name="image-01" />
    </span>
  )
}
