'use client'

import type { ReactNode } from 'react'
import { DraftContext, useStoredDraft } from '@/hooks/listings/wizard/use-draft'
import { useFormInStepWithDraft } from '@/hooks/listings/wizard/use-form-in-step-with-draft'
import {
  ListingFormContext,
  useNewListingForm,
  type FormSetting,
} from '@/hooks/listings/wizard/use-listing-form'

interface Props extends FormSetting {
  memberId: number
  children: ReactNode
}

/** Sits above the steps, so that the form and its uploads carry on from one to the next. */
export function DraftProvider({ memberId, children, ...setting }: Props) {
  const stored = useStoredDraft({ memberId, type: setting.type })
  const listingForm = useNewListingForm(setting, stored.draft.values)
  useFormInStepWithDraft(listingForm.form, stored)

  return (
    <DraftContext value={stored}>
      <ListingFormContext value={listingForm}>{children}</ListingFormContext>
    </DraftContext>
  )
}
