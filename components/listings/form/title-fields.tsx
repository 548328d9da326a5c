import { useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { LineInput } from './bound-fields'

const HINTS = {
  equipment: 'Brand, model and the main extra, as in “Sony A7 IV with 24-70mm f/2.8”.',
  location: 'The kind of space and its best feature, as in “Daylight loft with cyclorama”.',
}

export function TitleFields() {
  return <LineInput name="name" hint={HINTS[useListingForm().type]} />
}
