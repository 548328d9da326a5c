import { ListingDetails } from '@/components/listings/page/listing-details'
import { Badge } from '@/components/ui/badge'
import { Skeleton } from '@/components/ui/skeleton'
import { useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useProfile, useSettings } from '@/hooks/ui/app-context'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { previewListing } from '@/lib/listings/drafts/draft-preview'
import type { ListingValues } from '@/lib/listings/drafts/draft-values'
import { PreviewAside } from './preview-aside'

interface Props {
  values: ListingValues
  /** The address of one of the form's pages, with its errors showing. */
  pathToMend: (page: number) => string
}

export function ListingPreview({ values, pathToMend }: Props) {
  const owner = useProfile()
  const { currency } = useSettings()
  const { type, categories } = useListingForm()
  const isHydrated = useIsHydrated()

  return (
    <>
      <Badge tone="info" icon="view" className="mb-4">
        Preview: only you can see this
      </Badge>
      {isHydrated && owner && values.name ? (
        <ListingDetails
          listing={previewListing(values, { type, categories, owner })}
          currency={currency}
          aside={<PreviewAside type={type} values={values} pathToMend={pathToMend} />}
        />
      ) : (
        <Skeleton className="h-96" />
      )}
    </>
  )
}
