import { AppLink } from '@/components/ui/app-link'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { Logo } from '@/components/ui/logo'
import { routes } from '@/lib/routes'
import { HeaderActions } from './header-actions'
import { HeaderSearch } from './header-search'

export function Header() {
  return (
    <header className="sticky top-0 z-header h-header border-b bg-canvas">
      <Container className="flex h-full items-center gap-4">
        <AppLink href={routes.home} className="flex min-h-touch shrink-0 items-center rounded-control">
          <Logo />
        </AppLink>
        <ButtonLink href={routes.catalogue} variant="ghost" icon="grid-view" className="ml-2 max-lg:hidden">
          Catalogue
        </ButtonLink>
        <HeaderSearch />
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
