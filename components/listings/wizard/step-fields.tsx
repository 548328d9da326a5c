import { SectionFields } from '@/components/listings/form/section-fields'
import { ListingFormContext, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useListingToday } from '@/hooks/listings/wizard/use-listing-today'
import type { Section } from '@/lib/listings/steps'

/** A Sydney owner's Perth studio may still be on yesterday. */
function DatesAtTheListing() {
  const listingForm = useListingForm()
  const today = useListingToday()
  return (
    <ListingFormContext value={{ ...listingForm, today }}>
      <SectionFields section="dates" />
    </ListingFormContext>
  )
}

export function StepFields({ section }: { section: Section }) {
  return section === 'dates' ? <DatesAtTheListing /> : <SectionFields section={section} />
}
