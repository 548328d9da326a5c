import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useApi } from '@/hooks/app-context'

const DEBOUNCE_MS = 300

/** Suburbs that match the text, best first. A failed search finds none. */
export function useSuburbPredictions(text: string) {
  const api = useApi()
  const typed = text.trim()
  const [q, setQ] = useState(typed)

  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [typed])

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
