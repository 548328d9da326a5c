'use client'

import { useId, useTransition, type SubmitEvent } from 'react'
import { VerifyToPublish } from '@/components/listings/own/verify-to-publish'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useCheckDraft } from '@/hooks/listings/wizard/use-check-listing'
import { useDraft, useRememberPage } from '@/hooks/listings/wizard/use-draft'
import { useIsUploading, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { usePageValidation } from '@/hooks/listings/wizard/use-page-validation'
import { useSaveListing } from '@/hooks/listings/wizard/use-save-listing'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { FIRST_PAGE, lastPageOf, pagePath, type NumberedStep } from '@/lib/listings/steps'
import { routes } from '@/lib/routes/routes'
import { adviceFor } from './advice'
import { CreatedPopup } from './created-popup'
import { CloseButton, SaveAsDraftButton } from './draft-controls'
import { HelpButton } from './help-button'
import { StepFields } from './step-fields'
import { StepHeader } from './step-header'
import { WizardBanner } from './wizard-banner'
import { FooterStartButton, WizardFrame } from './wizard-frame'

export function WizardStep({ section, title, subtitle, page }: NumberedStep) {
  const goTo = useGoTo()
  const formId = useId()
  const { type } = useListingForm()
  const { isStored } = useDraft()
  const { formRef, validate } = usePageValidation(page)
  const { hasTitle } = useCheckDraft()
  const { saving, save } = useSaveListing()
  const isUploading = useIsUploading()
  const isHydrated = useIsHydrated()
  const [isLeaving, leave] = useTransition()
  const isLast = page === lastPageOf(type)
  useRememberPage(page)

  function goForward(event: SubmitEvent) {
    event.preventDefault()
    if (isLast) save('public')
    else if (validate()) leave(() => goTo(pagePath(type, page + 1)))
  }

  return (
    <WizardFrame
      banner={<WizardBanner position={{ type, page }} />}
      controls={
        <>
          <HelpButton topic={title} advice={adviceFor(type, section)} />
          {page > FIRST_PAGE && <SaveAsDraftButton saving={saving} save={save} />}
          <CloseButton />
        </>
      }
      footer={
        <>
          <FooterStartButton onClick={() => goTo(pagePath(type, page - 1))}>Previous</FooterStartButton>
          <Button variant="secondary" onClick={() => hasTitle() && goTo(routes.addNewPreview(type))}>
            Preview
          </Button>
          <Button
            type="submit"
            form={formId}
            className="min-w-28 whitespace-nowrap sm:min-w-36"
            disabled={!isHydrated || saving !== null}
            loading={isUploading || isLeaving || saving === 'public'}
          >
            {isUploading ? 'Loading' : isLast ? 'Save' : 'Next step'}
          </Button>
        </>
      }
    >
      <StepHeader title={title} subtitle={subtitle} progress={{ page, total: lastPageOf(type) }} />
      {!isStored && (
        <Notice tone="warning" title="This browser cannot store your draft" className="mb-6">
          Finish the listing or save it as a draft before you reload or close this page.
        </Notice>
      )}
      {isLast && <VerifyToPublish returnPath={pagePath(type, page)} />}
      <form id={formId} ref={formRef} noValidate onSubmit={goForward}>
        {isHydrated ? <StepFields section={section} /> : <Skeleton className="h-24" />}
      </form>
      {!saving && <CreatedPopup />}
    </WizardFrame>
  )
}
