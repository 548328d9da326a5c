'use client'

import { useEffect, useEffectEvent } from 'react'
import { Button } from '@/components/ui/button'
import { useCheckDraft } from '@/hooks/listings/wizard/use-check-listing'
import { useDraft } from '@/hooks/listings/wizard/use-draft'
import { useIsUploading, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useSaveListing } from '@/hooks/listings/wizard/use-save-listing'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { pagePath, pagePathWithErrors } from '@/lib/listings/steps'
import { CreatedPopup } from './created-popup'
import { CloseButton, SaveAsDraftButton } from './draft-controls'
import { ListingPreview } from './listing-preview'
import { FooterStartButton, WizardFrame } from './wizard-frame'

export function DraftPreview() {
  const goTo = useGoTo()
  const { type } = useListingForm()
  const { values, currentPage } = useDraft().draft
  const { saving, save } = useSaveListing()
  const isUploading = useIsUploading()

  const requireTitle = useEffectEvent(useCheckDraft().hasTitle)
  useEffect(() => {
    requireTitle()
  }, [])

  return (
    <WizardFrame
      wide
      controls={
        <>
          <SaveAsDraftButton saving={saving} save={save} />
          <CloseButton />
        </>
      }
      footer={
        <>
          <FooterStartButton onClick={() => goTo(pagePath(type, currentPage))}>Previous</FooterStartButton>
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
      <ListingPreview values={values} pathToMend={(page) => pagePathWithErrors(type, page)} />
      {!saving && <CreatedPopup />}
    </WizardFrame>
  )
}
