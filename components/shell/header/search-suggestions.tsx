import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { AppLink } from '@/components/ui/app-link'
import { Photo } from '@/components/ui/photo'
import { useApi } from '@/hooks/ui/app-context'
import { useDebounced } from '@/hooks/ui/use-debounced'
import { routes } from '@/lib/routes/routes'

const FETCH_DELAY_MS = 200

interface Props {
  text: string
  className?: string
}

/** Links to the best few matches. A failed search finds none. */
export default function SearchSuggestions({ text, className }: Props) {
  const api = useApi()
  const search = useDebounced(text.trim(), FETCH_DELAY_MS)
  const { data, isPending } = useQuery({
    queryKey: ['suggestions', search],
    queryFn: ({ signal }) => api('GET /api/products/search', { query: { search }, signal }),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  })
  if (text.trim() === '' || isPending) return null
  const found = data?.data ?? []

  return (
    // Safari does not focus a clicked link, so the field would lose the focus and hide the list under the pointer.
    <div className={className} onMouseDown={(event) => event.preventDefault()}>
      <p role="status" className={found.length > 0 ? 'sr-only' : 'p-3 text-sm text-muted'}>
        {found.length > 0 ? `${found.length} suggestions follow` : 'No listing matches that.'}
      </p>
      <ul aria-label="Suggestions">
        {found.map((listing) => (
          <li key={listing.id}>
            <AppLink
              href={routes.listing(listing)}
              className="flex items-center gap-3 rounded-lg p-2 -outline-offset-2 hover:bg-sunken"
            >
              <span className="aspect-photo w-14 shrink-0 overflow-hidden rounded-md bg-sunken">
                {listing.photos[0] && <Photo photo={listing.photos[0]} alt="" sizes="56px" />}
              </span>
              <span className="min-w-0 text-sm">
                <span className="block truncate font-semibold">{listing.name}</span>{' '}
                <span className="block truncate text-muted">
                  {listing.category_name} · {listing.suburb}
                </span>
              </span>
            </AppLink>
          </li>
        ))}
      </ul>
    </div>
  )
}
