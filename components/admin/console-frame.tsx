import type { ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Badge } from '@/components/ui/badge'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { Icon } from '@/components/ui/icon'
import { Logo } from '@/components/ui/logo'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'
import { MAIN_ID, SkipLink } from '@/components/ui/skip-link'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { routes } from '@/lib/routes/routes'
import { ConsoleNavigation } from './console-navigation'

interface ConsoleFrameProps {
  /** How many cases are in the queue. */
  waiting: number
  children: ReactNode
}

export function ConsoleFrame({ waiting, children }: ConsoleFrameProps) {
  return (
    <div className="min-h-[calc(100dvh-var(--strip,0px))] lg:flex">
      <SkipLink />
      <NavigationProgress />
      <header className="shrink-0 bg-surface max-lg:border-b lg:w-64 lg:border-r">
        <div className="top-0 grid grid-cols-[minmax(0,1fr)_auto] items-center lg:sticky lg:grid-cols-1">
          <AppLink
            href={adminRoutes.queue}
            className="m-3 flex w-fit items-center gap-2 rounded-control p-1 lg:m-5"
          >
            <Logo />
            <Badge>Console</Badge>
          </AppLink>
          <div className="flex items-center px-3 lg:order-last lg:mt-2 lg:border-t lg:pt-3">
            <ButtonLink
              href={adminRoutes.find}
              variant="ghost"
              className="px-3! lg:hidden"
              aria-label="Find anything"
            >
              <Icon name="search-01" />
            </ButtonLink>
            <ButtonLink
              href={routes.home}
              variant="ghost"
              icon="home-01"
              className="px-3! lg:w-full lg:justify-start lg:gap-3"
            >
              <span className="max-lg:sr-only">Back to the site</span>
            </ButtonLink>
          </div>
          <ButtonLink
            href={adminRoutes.find}
            variant="secondary"
            icon="search-01"
            className="mx-3 mb-3 justify-start gap-3! px-3! font-medium! text-muted! max-lg:hidden"
          >
            Find anything
          </ButtonLink>
          <div className="col-span-full">
            <ConsoleNavigation waiting={waiting} />
          </div>
        </div>
      </header>
      <Container as="main" id={MAIN_ID} size="medium" className="min-w-0 py-6 lg:py-10">
        {children}
      </Container>
    </div>
  )
}
