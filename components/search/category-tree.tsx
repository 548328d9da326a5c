import clsx from 'clsx'
import { AppLink } from '@/components/ui/app-link'
import { Card } from '@/components/ui/card'
import { CategoryIcon } from '@/components/ui/icon'
import { TextLink } from '@/components/ui/text-link'
import type { Category } from '@/lib/api/contracts/listings'
import type { ListingType } from '@/lib/listings/listing'
import { routes } from '@/lib/routes/routes'
import { TYPE_LABELS } from '@/lib/search/search-labels'
import { countOf } from '@/lib/text/count-of'

interface CategoryTreeProps {
  type: ListingType
  categories: Category[]
  /** Public listings by category id. */
  counts: ReadonlyMap<number, number>
}

export function CategoryTree({ type, categories, counts }: CategoryTreeProps) {
  return (
    <section className="mt-10 lg:mt-12">
      <div className="mb-5 flex items-baseline justify-between">
        <h2 className="text-heading">{TYPE_LABELS[type]}</h2>
        <TextLink href={routes.listingsOfType(type)} className="text-sm">
          All {TYPE_LABELS[type].toLowerCase()}
        </TextLink>
      </div>
      <ul
        className={clsx(
          'grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3',
          type === 'equipment' && 'xl:grid-cols-4',
        )}
      >
        {categories.map(({ id, slug, title, icon, children }) => (
          <Card as="li" key={id} className="p-2">
            <AppLink
              href={routes.category(slug)}
              className="flex items-center gap-3 rounded-control p-3 transition-colors hover:bg-sunken"
            >
              <span className="grid size-12 shrink-0 place-items-center rounded-control bg-accent-soft text-accent">
                <CategoryIcon name={icon} className="size-6" />
              </span>
              <div>
                <h3 className="leading-snug font-semibold">{title}</h3>
                <p className="text-sm text-muted">{countOf(counts.get(id) ?? 0, 'listing')}</p>
              </div>
            </AppLink>
            <ul>
              {children.map((child) => (
                <li key={child.id}>
                  <AppLink
                    href={routes.category(child.slug)}
                    className="flex min-h-9 items-center justify-between gap-3 rounded-lg px-3 text-sm text-ink-soft transition-colors hover:bg-sunken pointer-coarse:min-h-touch"
                  >
                    {child.title} <span className="text-muted tabular-nums">{counts.get(child.id)}</span>
                  </AppLink>
                </li>
              ))}
            </ul>
          </Card>
        ))}
      </ul>
    </section>
  )
}
