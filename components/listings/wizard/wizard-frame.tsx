import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Button } from '@/components/ui/button'
import { Logo } from '@/components/ui/logo'
import { routes } from '@/lib/routes/routes'

interface Props {
  banner?: ReactNode
  /** For a preview, which is as wide as the listing's own page. */
  wide?: boolean
  controls: ReactNode
  footer: ReactNode
  children: ReactNode
}

/** The quiet button at the start of the footer. Its words line up with the column above. */
export function FooterStartButton(props: ComponentProps<typeof Button>) {
  return <Button variant="ghost" className="mr-auto -ml-3 px-3!" {...props} />
}

export function WizardFrame({ banner, wide = false, controls, footer, children }: Props) {
  const column = clsx('mx-auto w-full px-4 md:px-6', wide ? 'max-w-6xl' : 'max-w-3xl')

  return (
    <div data-wizard className="flex min-h-[calc(100dvh-var(--strip,0px))]">
      {banner}
      <div className="flex min-w-0 flex-1 flex-col">
        <header className="flex h-16 items-center gap-1 pr-2 pl-4 md:h-header md:gap-2 md:px-6">
          <AppLink href={routes.home} className="mr-auto flex rounded-control">
            <Logo markOnly className="sm:hidden" />
            <Logo className="max-sm:hidden" />
          </AppLink>
          {controls}
        </header>
        <main className={clsx(column, 'flex-1 pt-2 pb-10 **:scroll-mb-28 md:pt-6')}>{children}</main>
        <footer className="sticky bottom-0 z-header border-t bg-surface pb-[env(safe-area-inset-bottom)]">
          <div className={clsx(column, 'flex items-center gap-2 py-3 md:py-4')}>{footer}</div>
        </footer>
      </div>
    </div>
  )
}
