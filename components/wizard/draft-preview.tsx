'use client'

import { useEffect, useEffectEvent } from 'react'
import { Button } from '@/components/ui/button'
import { useGoTo } from '@/hooks/shell/use-go-to'
import { useCheckDraft } from '@/hooks/wizard/use-check-listing'
import { useDraft } from '@/hooks/wizard/use-draft'
import { useIsUploading, useListingForm } from '@/hooks/wizard/use-listing-form'
import { useSaveListing } from '@/hooks/wizard/use-save-listing'
import { pagePath, pagePathWithErrors } from '@/lib/listing/steps'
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
