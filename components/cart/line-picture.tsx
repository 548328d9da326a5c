import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { Photo as PhotoData } from '@/lib/api/contracts/photos'

/** The caller sets the width. The listing's name is always beside it, so it has no text of its own. */
export function LinePicture({ photo, className }: { photo: PhotoData | null; className: string }) {
  return (
    <div
      className={clsx(
        'flex aspect-photo shrink-0 items-center justify-center self-start overflow-hidden rounded-control bg-sunken text-muted',
        className,
      )}
    >
      {photo ? <Photo photo={photo} alt="" sizes="160px" /> : <Icon name="image-01" />}
    </div>
  )
}
