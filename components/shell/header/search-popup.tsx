import { useQuery } from '@tanstack/react-query'
import { ButtonLink } from '@/components/ui/button-link'
import { Dialog } from '@/components/ui/dialog'
import { useApi } from '@/hooks/ui/app-context'
import { routes } from '@/lib/routes/routes'
import { HeaderSearch } from './header-search'

export function SearchPopup({ onClose }: { onClose: () => void }) {
  return (
    <Dialog open title="Search" size="overlay" onClose={onClose}>
      <HeaderSearch suggestions="inline" className="peer" />
      <TopCategories onChoose={onClose} />
    </Dialog>
  )
}

/** Somewhere to start, until the first letter is typed. */
function TopCategories({ onChoose }: { onChoose: () => void }) {
  const api = useApi()
  const { data } = useQuery({
    queryKey: ['popular-categories'],
    queryFn: ({ signal }) => api('GET /api/popular/categories', { signal }),
  })
  if (!data?.length) return null

  return (
    <nav aria-label="Top categories" className="mt-6 hidden peer-has-placeholder-shown:block">
      <h3 className="mb-3 text-sm font-semibold text-muted">Top categories</h3>
      <ul className="flex flex-wrap gap-2">
        {data.map(({ slug, title }) => (
          <li key={slug}>
            <ButtonLink href={routes.category(slug)} variant="secondary" size="sm" onClick={onChoose}>
              {title}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </nav>
  )
}
