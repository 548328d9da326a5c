'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent } from 'react'
import { ListingDetails } from '@/components/listing/listing-details'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Skeleton } from '@/components/ui/skeleton'
import { useProfile, useSettings } from '@/hooks/app-context'
import { useCheckListing } from '@/hooks/wizard/use-check-listing'
import { useDraft } from '@/hooks/wizard/use-draft'
import { useIsHydrated } from '@/hooks/wizard/use-is-hydrated'
import { useIsUploading, useListingForm } from '@/hooks/wizard/use-listing-form'
import { useSaveListing } from '@/hooks/wizard/use-save-listing'
import { previewListing } from '@/lib/listing/draft-preview'
import { pagePath } from '@/lib/listing/steps'
import { CreatedPopup } from './created-popup'
import { CloseButton, SaveAsDraftButton } from './draft-controls'
import { PreviewAside } from './preview-aside'
import { WizardFrame } from './wizard-frame'

export function DraftPreview() {
  const router = useRouter()
  const owner = useProfile()
  const { currency } = useSettings()
  const { type, categories } = useListingForm()
  const { values, currentPage } = useDraft().draft
  const { saving, save } = useSaveListing()
  const isUploading = useIsUploading()
  const isHydrated = useIsHydrated()

  const requireTitle = useEffectEvent(useCheckListing().hasTitle)
  useEffect(() => {
    requireTitle()
  }, [])

  return (
    <WizardFrame
      controls={
        <>
          <SaveAsDraftButton saving={saving} save={save} />
          <CloseButton />
        </>
      }
      footer={
        <>
          <Button
            variant="secondary"
            className="mr-auto"
            onClick={() => router.push(pagePath(type, currentPage))}
          >
            Previous
          </Button>
          <Button
            className="min-w-36"
            disabled={saving !== null}
            loading={isUploading || saving === 'public'}
            onClick={() => save('public')}
          >
            {isUploading ? 'Loading' : 'Save'}
          </Button>
        </>
      }
    >
      <Badge tone="info" icon="view" className="mb-4">
        Preview: only you can see this
      </Badge>
      {isHydrated && owner && values.name ? (
        <ListingDetails
          listing={previewListing(values, { type, categories, owner })}
          currency={currency}
          aside={<PreviewAside type={type} values={values} />}
        />
      ) : (
        <Skeleton className="h-96" />
      )}
      {!saving && <CreatedPopup />}
    </WizardFrame>
  )
}
