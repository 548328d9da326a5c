import { useQuery } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useListingField, useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useApi } from '@/hooks/ui/app-context'
import { HOUR_MS } from '@/lib/calendar/durations'

/**
 * Renews the photos that the form was opened with, and takes out those that have been swept.
 * They count as lost until the owner adds another.
 */
export function useRenewedPhotos() {
  const api = useApi()
  const { getValues, setValue, formState } = useListingForm().form
  const ids = formState.defaultValues?.photos?.flatMap((photo) => photo?.id ?? []) ?? []
  const { data } = useQuery({
    queryKey: ['renewed-photos', ids],
    queryFn: () => api('POST /api/settings/listing/photos/renew', { body: { ids } }),
    enabled: ids.length > 0,
    staleTime: HOUR_MS,
  })
  const missing = data?.missing

  useEffect(() => {
    const photos = getValues('photos') ?? []
    const kept = photos.filter(({ id }) => !missing?.includes(id))
    if (kept.length < photos.length) setValue('photos', kept)
  }, [missing, getValues, setValue])

  const hasNewPhoto = useListingField('photos').value?.some(({ id }) => !ids.includes(id))
  return { lostCount: hasNewPhoto ? 0 : (missing?.length ?? 0) }
}
