import { skipToken, useQuery } from '@tanstack/react-query'
import { useWatch } from 'react-hook-form'
import { useApi } from '@/hooks/ui/app-context'
import { fromWireDay, type Day } from '@/lib/calendar/day'
import { useListingForm } from './use-listing-form'

/** Today in the listing's suburb. Until one is chosen and the server answers, it is the day the page came with. */
export function useListingToday(): Day {
  const api = useApi()
  const { form, today } = useListingForm()
  const location = useWatch({ control: form.control, name: 'location' })
  const query = location && { suburb: location.suburb, post_code: location.post_code }

  const { data } = useQuery({
    queryKey: ['today', query],
    queryFn: query ? () => api('GET /api/settings/listing/today', { query }) : skipToken,
  })
  return data ? fromWireDay(data.today) : today
}
