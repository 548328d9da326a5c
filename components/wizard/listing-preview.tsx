import { ListingDetails } from '@/components/listing/listing-details'
import { Badge } from '@/components/ui/badge'
import { Skeleton } from '@/components/ui/skeleton'
import { useProfile, useSettings } from '@/hooks/app-context'
import { useIsHydrated } from '@/hooks/shell/use-is-hydrated'
import { useListingForm } from '@/hooks/wizard/use-listing-form'
import { previewListing } from '@/lib/listing/draft-preview'
import type { ListingValues } from '@/lib/listing/draft-values'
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
