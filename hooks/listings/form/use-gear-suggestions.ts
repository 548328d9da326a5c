import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useApi } from '@/hooks/ui/app-context'
import { useDebounced } from '@/hooks/ui/use-debounced'

const DEBOUNCE_MS = 150
const KEEP_SHOWING = { staleTime: Infinity, placeholderData: keepPreviousData }

/** A failed search suggests nothing, and the owner types on. */
export function useBrandSuggestions(text: string) {
  const api = useApi()
  const q = useDebounced(text.trim(), DEBOUNCE_MS)
  const { data = [] } = useQuery({
    queryKey: ['gear-brands', q],
    queryFn: ({ signal }) => api('GET /api/gear/brands', { query: { q }, signal }),
    enabled: q !== '',
    ...KEEP_SHOWING,
  })
  return q ? data.filter((brand) => brand !== text) : []
}

export function useModelSuggestions(text: string, brandText: string) {
  const api = useApi()
  const q = useDebounced(text.trim(), DEBOUNCE_MS)
  const brand = useDebounced(brandText.trim(), DEBOUNCE_MS)
  const { data = [] } = useQuery({
    queryKey: ['gear-models', brand, q],
    queryFn: ({ signal }) => api('GET /api/gear/models', { query: { q, brand }, signal }),
    enabled: q !== '',
    ...KEEP_SHOWING,
  })
  return q ? data.filter((match) => match.model !== text || match.brand !== brand) : []
}
