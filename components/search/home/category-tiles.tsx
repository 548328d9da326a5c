import { AppLink } from '@/components/ui/app-link'
import { CategoryIcon } from '@/components/ui/icon'
import type { Category } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'
import { searchPath } from '@/lib/search/search-address'
import { TYPE_LABELS } from '@/lib/search/search-labels'
import { HomeSection } from './home-section'

/** Seven kinds of gear and one tile for studios fill the rows at every width. */
const GEAR_TILES = 7

export function CategoryTiles({ gear }: { gear: Category[] }) {
  const tiles = [
    ...gear
      .slice(0, GEAR_TILES)
      .map(({ id, title, icon }) => ({ title, icon, href: searchPath({ categoryIds: [id] }) })),
    { title: TYPE_LABELS.location, icon: 'building-03', href: searchPath({ type: 'location' }) },
  ]

  return (
    <HomeSection title="Browse by category" more={{ label: 'See all', href: routes.catalogue }}>
      <ul className="grid grid-cols-2 gap-3 sm:grid-cols-4 lg:grid-cols-8 lg:gap-4">
        {tiles.map(({ title, icon, href }) => (
          <li key={href}>
            <AppLink
              href={href}
              className="flex h-full min-h-16 items-center gap-3 rounded-card border bg-surface px-3 text-sm leading-tight font-semibold transition hover:border-accent hover:shadow-raised sm:flex-col sm:px-2 sm:pt-6 sm:pb-4 sm:text-center"
            >
              <CategoryIcon name={icon} className="size-7 text-accent sm:size-9 sm:stroke-[1.25]" />
              {title}
            </AppLink>
          </li>
        ))}
      </ul>
    </HomeSection>
  )
}
