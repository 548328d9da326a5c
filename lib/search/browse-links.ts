import type { Category } from '@/lib/api/contracts/listings'
import { routes } from '@/lib/routes/routes'
import type { SearchPlace } from './search-address'
import { citySlug } from './top-cities'

export interface BrowseLink {
  label: string
  href: string
  total: number
}

type Named = Pick<Category, 'id' | 'slug' | 'title'>

/** Leaves out the empty ones, whose page in a city does not exist. */
export const categoryLinks = (categories: Named[], counts: ReadonlyMap<number, number>, city?: SearchPlace) =>
  categories.flatMap(({ id, slug, title }): BrowseLink[] => {
    const href = city ? routes.cityCategory(citySlug(city), slug) : routes.category(slug)
    const total = counts.get(id)
    return total ? [{ label: title, href, total }] : []
  })

export const cityLinks = (cities: { city: SearchPlace; total: number }[], category?: Named) =>
  cities.map(({ city, total }): BrowseLink => ({
    label: city.name,
    href: category ? routes.cityCategory(citySlug(city), category.slug) : routes.city(citySlug(city)),
    total,
  }))
