import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useDebounced } from '@/hooks/ui/use-debounced'

const DEBOUNCE_MS = 300

/** Suburbs that match the text, best first. A failed search finds none. */
export function useSuburbPredictions(text: string) {
  const api = useApi()
  const typed = text.trim()
  const q = useDebounced(typed, DEBOUNCE_MS)

  const search = useQuery({
    queryKey: ['suburbs', q],
    queryFn: ({ signal }) => api('POST /api/search-pcode', { body: { q }, signal }),
    enabled: q !== '',
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  })

  return {
    predictions: typed && q ? Object.values(search.data?.data ?? {}) : [],
    isSearching: typed !== '' && (typed !== q || search.isFetching),
  }
}
