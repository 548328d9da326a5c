import { AppLink } from '@/components/ui/app-link'
import { searchPath, sortOf, type SearchState } from '@/lib/search/search-address'
import type { SearchSort } from '@/lib/search/sorts'

export function SortLinks({ state }: { state: SearchState }) {
  const choices: { sort: SearchSort; label: string; isOffered: boolean }[] = [
    { sort: 'relevance', label: 'Best match', isOffered: Boolean(state.name) },
    { sort: 'distance', label: 'Nearest', isOffered: Boolean(state.place) },
    { sort: 'newest', label: 'Newest', isOffered: true },
    { sort: 'rating', label: 'Top rated', isOffered: true },
    { sort: 'price_asc', label: 'Lowest price', isOffered: true },
    { sort: 'price_desc', label: 'Highest price', isOffered: true },
  ]

  return (
    <nav
      aria-label="Sort"
      className="-m-1 flex [scrollbar-width:none] gap-5 overflow-x-auto p-1 text-sm max-sm:mask-r-from-[calc(100%-2rem)] max-sm:pr-8"
    >
      {choices
        .filter(({ isOffered }) => isOffered)
        .map(({ sort, label }) => (
          <AppLink
            key={sort}
            href={searchPath({ ...state, sort, page: undefined })}
            aria-current={sort === sortOf(state)}
            className="border-b-2 border-transparent py-2 font-semibold whitespace-nowrap text-muted hover:text-ink aria-[current=true]:border-accent aria-[current=true]:text-accent"
          >
            {label}
          </AppLink>
        ))}
    </nav>
  )
}
