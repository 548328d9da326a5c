import { AppLink } from '@/components/ui/app-link'
import { Container } from '@/components/ui/container'
import type { PopularCategory, PopularListing, PopularSuburb } from '@/lib/api/contracts/search'
import { routes } from '@/lib/routes/routes'
import { searchPath } from '@/lib/search/search-address'
import { splitColumns } from '@/lib/search/split-columns'

interface PopularTabsProps {
  categories: PopularCategory[]
  listings: PopularListing[]
  suburbs: PopularSuburb[]
}

const tabsOf = ({ categories, listings, suburbs }: PopularTabsProps) => [
  {
    title: 'Top categories',
    links: categories.map(({ title, slug }) => ({ label: title, href: routes.category(slug) })),
  },
  {
    title: 'Top products',
    links: listings.map((listing) => ({ label: listing.name, href: routes.listing(listing) })),
  },
  {
    title: 'Top locations / spaces',
    links: suburbs.map(({ address, coords }) => ({
      label: address,
      href: searchPath({ type: 'location', place: { name: address, ...coords } }),
    })),
  },
]

/** Radio buttons choose the tab and CSS shows its list, so it works without scripts. */
export function PopularTabs(lists: PopularTabsProps) {
  const tabs = tabsOf(lists).filter(({ links }) => links.length > 0)
  if (tabs.length === 0) return null

  return (
    <Container as="section">
      <fieldset className="flex min-w-0 flex-wrap gap-x-4 text-sm sm:gap-x-8">
        <legend className="sr-only">Popular lists</legend>
        {tabs.map(({ title, links }, index) => (
          <div key={title} className="group/tab contents">
            <label className="relative z-1 -mb-px flex min-h-12 items-center border-b-2 border-transparent font-semibold text-muted hover:text-ink has-checked:border-accent has-checked:text-accent has-focus-visible:focus-ring max-sm:text-xs">
              <input
                type="radio"
                name="popular-list"
                defaultChecked={index === 0}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              {title}
            </label>
            <div className="order-last hidden w-full grid-cols-2 gap-x-6 border-t pt-5 group-has-checked/tab:grid md:grid-cols-[repeat(2,minmax(0,24rem))]">
              {splitColumns(links).map((column, side) => (
                <ul key={side} className="min-w-0">
                  {column.map(({ label, href }) => (
                    <li key={href}>
                      <AppLink
                        href={href}
                        className="block w-fit max-w-full truncate rounded-xs py-1.5 text-ink-soft hover:underline"
                      >
                        {label}
                      </AppLink>
                    </li>
                  ))}
                </ul>
              ))}
            </div>
          </div>
        ))}
      </fieldset>
    </Container>
  )
}
