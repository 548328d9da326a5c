import clsx from 'clsx'

interface PhotoProps {
  photo: { url: string; width: number; height: number; placeholder: string; srcset: string }
  alt: string
  /** How wide the photo is shown, so that the browser picks the smallest rendition that is sharp. */
  sizes: string
  /** For the largest picture on the first screen. */
  priority?: boolean
  /** `contain` shows the whole photo instead of cropping it to the box. */
  fit?: 'cover' | 'contain'
  className?: string
}

/** Fills its box, whose size the caller sets, as with `aspect-photo`. */
export function Photo({ photo, alt, sizes, priority = false, fit = 'cover', className }: PhotoProps) {
  return (
    <img
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      decoding="async"
      sizes={sizes}
      srcSet={photo.srcset}
      src={photo.url}
      width={photo.width}
      height={photo.height}
      alt={alt}
      className={clsx(
        'bg-center bg-no-repeat text-transparent preset:size-full',
        fit === 'cover' ? 'bg-cover object-cover' : 'bg-contain object-contain',
        className,
      )}
      // The placeholder is a few pixels wide, so stretching it blurs it.
      style={{ backgroundImage: `url("${photo.placeholder}")` }}
    />
  )
}
