import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { Photo } from '@/components/ui/photo'
import type { OwnListing } from '@/lib/api/contracts/listings'

export function ListingThumbnail({ photo, className }: { photo?: OwnListing['photo']; className: string }) {
  return (
    <div
      className={clsx(
        'grid shrink-0 place-items-center overflow-hidden rounded-control bg-sunken text-muted',
        className,
      )}
    >
      {photo ? (
        <Photo photo={photo} alt="" sizes="128px" className="min-h-0" />
      ) : (
        <Icon name="image-01" className="size-7" />
      )}
    </div>
  )
}
