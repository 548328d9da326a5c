'use client'

import type { ReactNode } from 'react'
import { WizardFrame } from '@/components/listings/wizard/wizard-frame'
import { Skeleton } from '@/components/ui/skeleton'
import { EditsContext, useNewEdits } from '@/hooks/listings/editor/use-edits'
import { ListingFormContext } from '@/hooks/listings/wizard/use-listing-form'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import type { Category, EditableListing } from '@/lib/api/contracts/listings'

interface Props {
  listing: EditableListing
  categories: Category[]
  children: ReactNode
}

function OpenEdits({ listing, categories, children }: Props) {
  const edits = useNewEdits(listing, categories)
  return (
    <EditsContext value={edits}>
      <ListingFormContext value={edits.listingForm}>{children}</ListingFormContext>
    </EditsContext>
  )
}

/** Waits for the browser, which alone knows of unsaved changes. */
export function EditsProvider(props: Props) {
  if (useIsHydrated()) return <OpenEdits key={props.listing.id} {...props} />

  return (
    <WizardFrame controls={null} footer={<Skeleton className="ml-auto h-touch w-28" />}>
      <Skeleton className="h-16" />
      <Skeleton className="mt-8 h-64" />
    </WizardFrame>
  )
}
