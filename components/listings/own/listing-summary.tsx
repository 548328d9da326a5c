import type { ReactNode } from 'react'
import type { OwnListing } from '@/lib/api/contracts/listings'
import { ListingThumbnail } from './listing-thumbnail'

interface Props {
  name?: string | null
  photo?: OwnListing['photo']
  children?: ReactNode
}

/** Shows which listing a dialog is about. */
export function ListingSummary({ name, photo, children }: Props) {
  return (
    <div className="flex items-center gap-4 rounded-card border p-3">
      <ListingThumbnail photo={photo} className="aspect-photo w-24" />
      <div className="min-w-0 space-y-1">
        <p className="line-clamp-2 font-semibold">{name}</p>
        {children}
      </div>
    </div>
  )
}
