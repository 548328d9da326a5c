import { ListingThumbnail } from '@/components/listings/own/listing-thumbnail'
import { StatusBadge } from '@/components/listings/own/status-badge'
import { TextLink } from '@/components/ui/text-link'
import type { EditableListing } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'

export function EditorHeading({ listing }: { listing: EditableListing }) {
  const { status, fields } = listing
  return (
    <div className="mb-6 flex items-center gap-4">
      <ListingThumbnail photo={fields.photos[0]} className="aspect-photo w-20 sm:w-24" />
      <div className="min-w-0">
        <h1 className="line-clamp-2 text-subheading sm:text-heading">
          <span className="sr-only">Edit </span>
          {fields.name}
        </h1>
        <p className="mt-1.5 flex items-center gap-3 text-sm">
          <StatusBadge status={status} />
          {status === 'public' && <TextLink href={routes.listing(listing)}>View listing</TextLink>}
        </p>
      </div>
    </div>
  )
}
