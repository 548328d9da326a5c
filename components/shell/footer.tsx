import { CityLink } from '@/components/search/city-link'
import { AppLink } from '@/components/ui/app-link'
import { Container } from '@/components/ui/container'
import { Logo } from '@/components/ui/logo'
import { routes } from '@/lib/routes/routes'
import { TOP_CITIES } from '@/lib/search/top-cities'
import { BRAND_NAME } from '@/lib/site/brand'

const COLUMNS = {
  Rent: [
    { label: 'Browse the catalogue', href: routes.catalogue },
    { label: 'Categories and cities', href: routes.categories },
    { label: 'Brands', href: routes.brands },
    { label: 'Map of listings', href: routes.map },
    { label: 'Search all listings', href: routes.search },
    { label: 'Your rentals', href: routes.rentals },
  ],
  Lend: [
    { label: 'Add a listing', href: routes.addNew },
    { label: 'Your listings', href: routes.listings },
    { label: 'Your lendings', href: routes.lendings },
    { label: 'Calendar', href: routes.calendar },
  ],
  [BRAND_NAME]: [
    { label: 'About', href: routes.information('about') },
    { label: 'Blog', href: routes.blog },
    { label: 'Trust and safety', href: routes.information('trust-and-safety') },
    { label: 'Help & support', href: routes.help },
    { label: 'Contact us', href: routes.contact },
  ],
  Legal: [
    { label: 'Community Rules', href: routes.information('community-rules') },
    { label: 'Terms of Service', href: routes.information('terms-of-service') },
    { label: 'Privacy Policy', href: routes.information('privacy-policy') },
  ],
  'Top Cities': TOP_CITIES.map((city) => ({ label: city.name, city })),
}

const LINK_STYLE = 'inline-block rounded-xs py-1.5 whitespace-nowrap text-ink-soft hover:underline'

export function Footer({ year, socialLinks }: { year: number; socialLinks: string[] }) {
  return (
    <footer className="border-t bg-sunken text-sm">
      <Container>
        <div className="flex flex-col justify-between gap-10 py-12 lg:flex-row">
          <div className="max-w-xs">
            <Logo />
            <p className="mt-3 text-ink-soft">
              {BRAND_NAME} is a community for finding the gear you need and renting out the gear you own.
            </p>
          </div>
          <nav
            aria-label="Footer"
            className="grid grid-cols-2 gap-x-6 gap-y-8 md:grid-cols-3 xl:flex xl:gap-x-12"
          >
            {Object.entries(COLUMNS).map(([title, links]) => (
              <div key={title} className="group last:col-span-2">
                <h2 className="mb-2 font-bold">{title}</h2>
                <ul className="gap-6 group-last:columns-2 md:gap-10">
                  {links.map((link) => (
                    <li key={link.label}>
                      {'city' in link ? (
                        <CityLink city={link.city} className={LINK_STYLE}>
                          {link.label}
                        </CityLink>
                      ) : (
                        <AppLink href={link.href} className={LINK_STYLE}>
                          {link.label}
                        </AppLink>
                      )}
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </nav>
        </div>
        <div className="flex flex-wrap gap-x-6 gap-y-2 border-t py-6 text-muted">
          <p className="mr-auto">
            © {year} {BRAND_NAME}
          </p>
          {socialLinks.map((link) => (
            <a key={link} href={link} rel="me" className="rounded-xs hover:underline">
              {new URL(link).hostname.replace(/^www\./, '')}
            </a>
          ))}
        </div>
      </Container>
    </footer>
  )
}
