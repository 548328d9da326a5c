import { skipToken, useQuery } from '@tanstack/react-query'
import { useListingForm } from '@/hooks/listings/wizard/use-listing-form'
import { useApi } from '@/hooks/ui/app-context'

/** What listings like the one in the form ask. Null while that is unknown, and when there are too few. */
export function usePriceGuide() {
  const api = useApi()
  const { type, form } = useListingForm()
  const { category_id, brand, model } = form.getValues()
  const query = category_id == null ? null : { type, category_id, brand: brand ?? '', model: model ?? '' }

  const { data } = useQuery({
    queryKey: ['price-guide', query],
    queryFn: query
      ? ({ signal }) => api('GET /api/settings/listing/price-guide', { query, signal })
      : skipToken,
  })
  return data?.guide ?? null
}
