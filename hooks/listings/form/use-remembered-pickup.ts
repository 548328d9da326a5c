import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useApi } from '@/hooks/ui/app-context'
import type { ListingValues } from '@/lib/listings/drafts/draft-values'

/** A field that the owner emptied holds null or an empty text, and stays that way. */
const isUntouched = ({ location, pickup_address, pickup_hours }: ListingValues) =>
  [location, pickup_address, pickup_hours].every((value) => value === undefined)

/** Fills a new listing's place from the owner's last one, and says whether the form still holds what it filled. */
export function useRememberedPickup() {
  const api = useApi()
  const { type, form } = useListingForm()
  const { getValues, setValue } = form
  const { data } = useQuery({
    queryKey: ['last-pickup', type],
    queryFn: ({ signal }) => api('GET /api/settings/listing/last-pickup', { query: { type }, signal }),
    enabled: isUntouched(getValues()),
    gcTime: 0,
  })
  const pickup = data?.pickup

  useEffect(() => {
    if (!pickup || !isUntouched(getValues())) return
    setValue('pickup_address', pickup.pickup_address)
    setValue('pickup_hours', pickup.pickup_hours)
    setValue('location', pickup.location, { shouldValidate: true })
  }, [pickup, getValues, setValue])

  const address = useListingField('pickup_address').value
  return pickup?.pickup_address === address
}
