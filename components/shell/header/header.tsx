import { AppLink } from '@/components/ui/app-link'
import { ButtonLink } from '@/components/ui/button-link'
import { buttonStyle } from '@/components/ui/button-style'
import { Container } from '@/components/ui/container'
import { Icon } from '@/components/ui/icon'
import { Logo } from '@/components/ui/logo'
import { PopupTrigger } from '@/components/ui/popup-trigger'
import { routes } from '@/lib/routes/routes'
import { searchPath, type SearchPlace } from '@/lib/search/search-address'
import { HeaderActions } from './header-actions'
import { HeaderSearch } from './header-search'

export function Header({ place }: { place: SearchPlace }) {
  return (
    <header className="sticky top-0 z-header h-header border-b bg-canvas transition-[top] max-lg:not-has-focus-visible:in-data-scrolling-down:-top-header">
      <Container className="flex h-full items-center gap-2 xl:gap-4">
        <AppLink href={routes.home} className="flex min-h-touch shrink-0 items-center rounded-control">
          <Logo />
        </AppLink>
        <ButtonLink href={routes.catalogue} variant="ghost" icon="grid-view" className="ml-2 max-lg:hidden">
          Catalogue
        </ButtonLink>
        <HeaderSearch suggestions="dropdown" className="max-w-lg min-w-0 flex-1 max-lg:hidden" />
        <PopupTrigger
          popup={{ name: 'location', current: place }}
          href={searchPath({ place })}
          className={buttonStyle({
            variant: 'ghost',
            size: 'sm',
            className: 'max-w-48 min-w-0 max-lg:ml-auto',
          })}
        >
          <Icon name="location-01" />
          <span className="sr-only">Location:</span>{' '}
          <span className="truncate lg:max-xl:sr-only">{place.name}</span>
        </PopupTrigger>
        <PopupTrigger
          popup={{ name: 'search' }}
          href={routes.search}
          aria-label="Search gear and studios"
          className="grid size-touch shrink-0 place-items-center rounded-full border bg-surface text-accent lg:hidden"
        >
          <Icon name="search-01" className="stroke-2" />
        </PopupTrigger>
        <nav aria-label="Your account" className="ml-auto flex shrink-0 items-center gap-1 max-lg:hidden">
          <ButtonLink href={routes.addNew} variant="ghost">
            List your gear
          </ButtonLink>
          <HeaderActions />
        </nav>
      </Container>
    </header>
  )
}
